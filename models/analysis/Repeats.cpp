#include "models/analysis/Repeats.h"

#include "models/analysis/speed/Bootstrap.h"

#include <cmath>
#include <numeric>

namespace lockstep {

Spread spreadOf(std::span<const double> values)
{
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    return {mean, count > 1 ? std::sqrt(squares / (count - 1)) : 0, values.size()};
}

std::optional<Interval> differenceInterval(const Spread& baselines, const Spread& candidates)
{
    if (baselines.count < 2 || candidates.count < 2)
        return {};
    const auto ofMean = [](const Spread& spread) {
        const auto count = static_cast<double>(spread.count);
        return Uncertainty{spread.deviation * spread.deviation / count, count - 1};
    };
    const double difference = candidates.mean - baselines.mean;
    const double margin = marginOf(ofMean(baselines), ofMean(candidates));
    return Interval{difference - margin, difference + margin};
}

} // namespace lockstep
