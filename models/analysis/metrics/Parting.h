#pragma once

#include "models/analysis/metrics/BinnedGaps.h"

// Whether a metric parts. Honest runs drift apart too, but gradually and in all of their metrics together. So a gap
// counts only if it stands out from the other layers, comes at once, or is larger than another seed would make it.
namespace lockstep::metrics {

/// What the members of a family do in each bin. It is empty for a family that is too small to tell.
struct Peers {
    struct Bin {
        double size = 0; ///< a low quantile of their gaps, since one fault may reach most of the layers
        double peak = 0;
        double shareOfNoise = HUGE_VAL; ///< the same of their gaps over their noise; small while the runs are in step
        double spread = 0; ///< of their signed gaps
    };

    std::vector<Bin> bins;
    std::size_t count = 0;
    double level = 0; ///< the median of theirs
};

Peers peersOf(const std::vector<const BinnedGaps*>& members, std::size_t binCount);

/// For how many of a metric's bins a gap must hold to be lasting.
std::size_t lastingBins(const BinnedGaps& gaps);

struct Parting {
    IndexRange bins; ///< of the metric's own, from where it parts
    double limit = 0; ///< the first point beyond this gap is the onset
};

std::optional<Parting> findParting(const BinnedGaps& gaps, const Peers& peers);

} // namespace lockstep::metrics
