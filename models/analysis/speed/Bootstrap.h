#pragma once

#include "models/analysis/speed/Speedup.h"
#include "models/analysis/speed/Timings.h"

#include <span>

namespace lockstep {

struct Uncertainty {
    double variance = 0; ///< of a mean; for a run's records, of the logarithm of the mean cost
    double degreesOfFreedom = 0;
};

/// It is the same every time, and empty for too few records.
std::optional<Uncertainty> uncertaintyOf(std::span<const Timing> records);

/// Half of Welch's 95% interval for the difference of two means.
double marginOf(const Uncertainty& before, const Uncertainty& after);

/// The 95% interval of a speedup that was measured from two runs' records.
std::optional<Interval> speedupInterval(double speedup, const Uncertainty& before, const Uncertainty& after);

} // namespace lockstep
