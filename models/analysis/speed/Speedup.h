#pragma once

#include "models/run/Run.h"

namespace lockstep {

struct Interval {
    double low = 0;
    double high = 0;

    /// When it does, the runs show no real difference in speed.
    bool spansOne() const
    {
        constexpr double Rounding = 1e-9;
        return low <= 1 + Rounding && high >= 1 - Rounding;
    }
};

/// What stands beside a speedup of means.
struct SpeedupDetail {
    std::optional<double> median; ///< the same ratio, of median steps
    std::optional<Interval> interval; ///< 95%, from the variation between steps

    bool isNoRealDifference() const { return interval && interval->spansOne(); }
};

/// Above 1 when the candidate is faster.
struct Speedup {
    std::optional<double> overall;
    std::optional<double> window;
    std::optional<double> perDevice; ///< the scaling efficiency; only with different device counts
    std::optional<StepRange> windowSteps;
    bool fromRunningMean = false; ///< one run logs only a running mean, which includes its warm-up

    // These are left empty by measureSpeedup().
    SpeedupDetail overallDetail;
    SpeedupDetail windowDetail;
    std::optional<double> extraStartupMs; ///< how much longer the candidate's first warm-up took, as by compiling
    std::optional<Step> paybackStep; ///< where a faster candidate has won that time back; it may lie beyond the run
};

/// The ratios of means alone, which is all that a verdict needs.
Speedup measureSpeedup(const Run& baseline, const Run& candidate, int warmupSteps, std::optional<StepRange> window);
/// Adds medians, intervals and the cost of starting.
Speedup withDetail(Speedup speedup, const Run& baseline, const Run& candidate, int warmupSteps);

} // namespace lockstep
