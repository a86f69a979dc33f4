#pragma once

#include "models/analysis/metrics/Ranking.h"

namespace lockstep::metrics {

/// One metric of both runs, summed up in bins. A gap is the delta as a share of the two values' mean size, so it lies
/// between -2 and 2, and no spike can outweigh its neighbours.
struct BinnedGaps {
    struct Bin {
        std::size_t index = 0; ///< among the StepBins
        double mean = 0; ///< of the gaps; like the next two, without what the logs' rounding explains
        double size = 0; ///< the mean |gap|
        double peak = 0; ///< the largest finite |gap|
        double distance = 0; ///< the mean |delta|
        double baseline = 0; ///< the mean |value|
    };

    std::vector<Bin> bins; ///< those that have points
    double level = 0; ///< the larger of the two runs' mean |value|
    double floor = 0; ///< gaps are never shares of less than this, or a value near zero would make them huge
    double noise = 0; ///< the baseline's mean move from one record to the next, as a gap
    bool keepsSign = true; ///< so that a ratio of the two means something

    /// 2 where only the candidate is not finite.
    double gapOf(double baseline, double candidate) const;
};

BinnedGaps binGaps(const Series& baseline, const Series& candidate, const StepBins& bins);

} // namespace lockstep::metrics
