#pragma once

#include "models/review/Evaluation.h"

namespace lockstep {

/// What is judged, and how.
void printRuleHeading(const CompareOptions& options);
/// The table of runs, each candidate's checks and findings, the other kinds of item, and the overall verdict.
void printEvaluation(const Evaluation& evaluation);

} // namespace lockstep
