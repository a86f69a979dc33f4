#pragma once

#include "models/analysis/speed/Speedup.h"

#include <optional>
#include <span>

namespace lockstep {

/// One figure over the repeats of a run.
struct Spread {
    double mean = 0;
    double deviation = 0; ///< the sample's standard deviation; 0 for one value
    std::size_t count = 0;
};

/// The values must not be empty.
Spread spreadOf(std::span<const double> values);

/// Welch's 95% interval of the candidates' mean less the baselines'. Empty unless each side has two values.
std::optional<Interval> differenceInterval(const Spread& baselines, const Spread& candidates);

} // namespace lockstep
