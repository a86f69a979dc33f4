#pragma once

#include "models/review/Evaluation.h"
#include "models/review/Pairing.h"

namespace lockstep {

bool isServing(const RunEntry& entry);
/// As evaluate(), with the serving results among the `entries` alone, so that no training run is held against one.
EvaluationPtr evaluateBesideServing(ReviewState state, const Evaluation* previous, std::stop_token stop);
/// As pairRuns(), with the serving results and the others each among their own kind.
std::vector<Pairing> pairBesideServing(const ReviewState& state);

bool hasServing(const Evaluation& evaluation);
/// Beside training runs, serving results are only listed: the verdict is that of the training runs.
bool judgesServing(const Evaluation& evaluation);

/// The serving results among an evaluation's entries, which are not among its `runs`, as the runs of an evaluation of
/// their own. Each candidate is held against the baseline whose workload is nearest. It takes no time to speak of.
EvaluationPtr evaluateServing(const Evaluation& evaluation);

/// With the sets of outputs and the serving results after its `runs`, for listing them all. It is not for verdicts.
EvaluationPtr withInferenceRuns(const Evaluation& evaluation);

/// Makes it the only baseline of the serving results, and leaves the training runs as they are.
void makeServingBaseline(ReviewState& state, RunId id);

} // namespace lockstep
