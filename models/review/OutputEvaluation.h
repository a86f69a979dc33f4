#pragma once

#include "models/review/Evaluation.h"
#include "models/review/Pairing.h"

// Sets of inference outputs lie among a review's runs, but take no part in what is done with training runs.
namespace lockstep {

bool isOutputSet(const RunEntry& entry);
bool holdsOutputSets(const ReviewState& state);

/// As evaluate(), for a state that holds sets.
EvaluationPtr evaluateWithOutputs(const ReviewState& state, const Evaluation* previous, const std::stop_token& stop);
/// As pairRuns(), for such a state. A set is a candidate without a baseline.
std::vector<Pairing> pairBesideOutputs(const ReviewState& state);

} // namespace lockstep
