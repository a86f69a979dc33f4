#pragma once

#include "models/analysis/Checks.h"

// A log holds more curves than the loss that is shown: other ranks', earlier models', other losses and rewards.
namespace lockstep {

/// One check on a loss, as it was carried out on the runs.
struct LossCheck {
    const Check& check;
    const MetricPair& pair;
    const NoiseFloor* noise = nullptr;
};

/// Holds each rank against its counterpart. An Error says that one breaks a check.
std::vector<Finding> examineRanks(std::span<const LossCheck> checks, const Window& userWindow);

/// Holds the models that the baseline's log trained before its last against the candidate's.
std::vector<Finding> examineEarlierModels(std::span<const LossCheck> checks);

bool shareReward(const Run& baseline, const Run& candidate);

/// Evaluation losses, other losses, accuracies and rewards are too noisy for the check, but must not be far off.
/// An Error says that a reward is far lower.
std::vector<Finding> examineSideCurves(const LossCheck& loss, const Window& userWindow);

} // namespace lockstep
