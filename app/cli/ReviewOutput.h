#pragma once

#include "app/cli/Arguments.h"
#include "models/review/Evaluation.h"

namespace lockstep {

/// Each submission's checklist.
void printChecklists(const Evaluation& evaluation);
/// The reviewer's decision and comment, if there is any.
void printDecision(const EvaluatedRun& run);

/// Carries out --save. Throws Refusal.
void saveIfAsked(const Arguments& arguments, const ReviewState& state);

} // namespace lockstep
