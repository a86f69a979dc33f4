#pragma once

#include "models/review/ReviewState.h"

#include <map>
#include <set>

namespace lockstep {

/// What was held against what when a review was saved. A later version, or a changed log, might lay it out otherwise.
struct SavedPairs {
    std::set<RunId> baselines;
    std::map<RunId, RunId> baselineOf;

    bool operator==(const SavedPairs&) const = default;
};

SavedPairs pairsOf(const ReviewState& state);

/// A review of version 1 states only its baselines. Each other run had the nearest, as worked out here; one that was
/// no nearer to it than to another case's is left out.
SavedPairs versionOnePairsOf(const ReviewState& state);

/// Sets by hand whichever of the pairs would not be inferred.
void keepPairs(ReviewState& state, const SavedPairs& saved);

} // namespace lockstep
