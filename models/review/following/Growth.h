#pragma once

#include "models/review/ReviewState.h"

#include <set>

namespace lockstep {

/// What is under something that was opened, as it is now.
struct Growth {
    std::shared_ptr<const Opened> opened;
    std::vector<Item> runs;
    std::vector<Skipped> skipped;
};

/// Puts the runs as they are now in the place of those that were read, and keeps every edit. A run that has gone
/// stays as it was last read, with a warning. One is added unless its absolutePlace() is in `met`: the user has
/// removed those. `growths` must cover all that is followed, since a joined run may draw on several.
void applyGrowth(ReviewState& state, const std::vector<Growth>& growths, const std::set<std::string>& met);

/// Brings a state from the undo history up to date with what changed between `before` and `after`.
void carryGrowth(ReviewState& state, const ReviewState& before, const ReviewState& after);

} // namespace lockstep
