#pragma once

#include "models/review/Evaluation.h"

namespace lockstep {

/// What is judged, and how.
void printRuleHeading(const CompareOptions& options);
/// The table of runs, then each candidate's checks and findings.
void printEvaluation(const Evaluation& evaluation);

} // namespace lockstep
