#pragma once

#include "models/review/Evaluation.h"

namespace lockstep {

struct ResponseRef;

/// Two responses' logprobs as the runs of an evaluation whose steps are token positions, for the panes to draw. Its
/// window is the tokens that they share. Null when neither has logprobs.
EvaluationPtr logprobEvaluation(const OutputComparison& outputs, ResponseRef left, ResponseRef right);

/// Whether it is such an evaluation.
bool isOverTokens(const Evaluation& evaluation);

} // namespace lockstep
