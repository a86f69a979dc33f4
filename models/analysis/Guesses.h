#pragma once

#include "models/run/Run.h"

// What a log leaves unsaid, where a pass would rest on it.
namespace lockstep {

/// The run's loss is only a regulariser, or nearly all its values fell on one step.
std::optional<Finding> lossDoubt(const Run& run);

/// The files have no header, and a further column that could be the loss differs.
std::optional<Finding> unnamedColumnDoubt(const Run& baseline, const Run& candidate);

/// The unit or the span of a step time was guessed, and the guess doesn't cancel out between the two.
std::optional<Finding> timeUnitDoubt(const Run& baseline, const Run& candidate);

} // namespace lockstep
