#pragma once

#include "models/analysis/Checks.h"

// A log holds more curves than the loss that is shown: other ranks' and earlier models'.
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

} // namespace lockstep
