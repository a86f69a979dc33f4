#pragma once

#include "models/run/Run.h"

#include <span>

namespace lockstep {

/// Gives runs that are counted in epochs the steps of another with the same baseline, or of that baseline, where it
/// has both. Both spans are by the runs' places, and a run may be null.
void takeSameAxis(std::span<RunPtr> runs, std::span<const std::optional<std::size_t>> baselines);

} // namespace lockstep
