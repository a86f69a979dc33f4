#pragma once

#include "models/run/Series.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace lockstep {

/// The median of `valueAt(0)` to `valueAt(count - 1)`, from a sample where they are many. NaN if none is finite.
template <typename ValueAt>
double usualOf(std::size_t count, ValueAt valueAt)
{
    constexpr std::size_t SampleSize = 1000;
    std::vector<double> values;
    // An odd stride doesn't fall in with round intervals as easily.
    for (std::size_t i = 0; i < count; i += count / SampleSize | 1U) {
        if (const double value = valueAt(i); std::isfinite(value))
            values.push_back(value);
    }
    if (values.empty())
        return std::nan("");
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

inline double usualOf(const Series& series)
{
    return usualOf(series.size(), [&](std::size_t i) { return series.values[i]; });
}

/// The records whose index `keeps` accepts.
template <typename Keeps>
Series recordsWhere(const Series& series, Keeps keeps)
{
    Series kept{series.sourceKey, series.averaging};
    for (std::size_t i = 0; i < series.size(); ++i) {
        if (keeps(i))
            kept.append(series.steps[i], series.values[i], series.positions[i]);
    }
    return kept;
}

} // namespace lockstep
