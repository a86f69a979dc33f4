#pragma once

#include "models/review/Evaluation.h"

// evaluate() in two stages, so that the window can show verdicts before their likely causes are known.
namespace lockstep {

/// As evaluate(), but for long or many runs the result may await its diagnosis.
EvaluationPtr evaluateVerdicts(const ReviewState& state, const Evaluation* previous, std::stop_token stop = {});

/// What evaluate() would have given; the same evaluation if it awaits nothing. Null when stopped.
EvaluationPtr withDiagnosis(const EvaluationPtr& evaluation, std::stop_token stop = {});

} // namespace lockstep
