#pragma once

#include "models/run/Run.h"

#include <span>

namespace lockstep {

/// A launch's share of a run's steps.
struct Stretch {
    Step firstStep = 0;
    const Config* config = nullptr;
};

/// A warning for each setting of the model or the batch that changes from one stretch to a later one.
std::vector<Finding> changesOfWork(std::span<const Stretch> stretches);

} // namespace lockstep
