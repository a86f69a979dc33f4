#pragma once

#include "models/review/ReviewState.h"

#include <vector>

namespace lockstep {

/// Of these runs, which have just been opened, splits each that holds several models or modes. Returns the ids of all
/// that they have become.
std::vector<RunId> splitSections(ReviewState& state, const std::vector<RunId>& opened);

} // namespace lockstep
