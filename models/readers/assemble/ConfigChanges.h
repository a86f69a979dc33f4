#pragma once

#include "models/run/Run.h"

#include <span>

namespace lockstep {

/// A launch's share of a run's steps.
struct LaunchSpan {
    Step firstStep = 0;
    const Config* config = nullptr;
};

/// A warning for each setting of the model or the batch that changes from one launch to a later one.
std::vector<Finding> changesOfWork(std::span<const LaunchSpan> spans);

/// A warning if the ranks of one job state different sizes of the model or the batch.
std::optional<Finding> otherWorkOfRank(std::span<const Run> ranks);

} // namespace lockstep
