#pragma once

#include "models/analysis/speed/Speedup.h"
#include "models/analysis/speed/Timings.h"

#include <span>

namespace lockstep {

/// The 95% interval of a speedup that was measured from these records. It is the same every time, and empty when
/// either run has too few records.
std::optional<Interval> speedupInterval(double speedup, std::span<const Timing> baseline,
                                        std::span<const Timing> candidate);

} // namespace lockstep
