#pragma once

#include "models/analysis/Coverage.h"

// The figures beside the judged curve that say how well the model has learnt: other losses, accuracies, rewards and
// closing results. They are too noisy for the check, but the candidate must have them, and they must not be far off.
namespace lockstep {

/// `judged` was checked with `allowed`. An Error says that a reward is far lower.
std::vector<Finding> examineSideFigures(const MetricPair& judged, Tolerance allowed, const Window& userWindow);

/// How far one of the run's curves may be off. Empty for one that is no such figure.
std::optional<Tolerance> farFor(const std::string& name, const Run& run, Tolerance allowed);

/// One log may give a share in percent.
bool isShareAndPercentage(double first, double second);

bool shareReward(const Run& baseline, const Run& candidate);

/// Whether many of the candidate's losses at steps that the baseline doesn't log are far from those on either side.
std::optional<Finding> gapAtUnsharedSteps(const MetricPair& pair, Tolerance allowed);

/// A loss that no check holds may differ from the baseline's, but must not run away alone before that step.
std::optional<Finding> divergingLoss(const Run& baseline, const Run& candidate, Step last);

} // namespace lockstep
