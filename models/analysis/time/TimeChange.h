#pragma once

#include "models/analysis/time/Work.h"

namespace lockstep {

struct Comparison;

/// Where the time of a step went, in a candidate and its baseline.
struct TimeChange {
    bool isOfOneRun = false; ///< then before and after are the same
    /// By profiles and by timers. The first is the one to show.
    std::vector<Breakdown> breakdowns;
    std::optional<WorkComparison> work;
    std::optional<Straggler> baselineStraggler;
    std::optional<Straggler> candidateStraggler;
};

/// Null unless both have timers, recordings or kernel summaries.
std::shared_ptr<const TimeChange> compareTime(const Run& baseline, const Run& candidate, int warmupSteps);
/// The same of a run by itself.
std::shared_ptr<const TimeChange> timeOf(const Run& run, int warmupSteps);

/// Names the largest part of a real slowdown. The comparison has its speedup and its time.
std::optional<Finding> slowdownFinding(const Run& baseline, const Run& candidate, const Comparison& comparison);

} // namespace lockstep
