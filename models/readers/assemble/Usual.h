#pragma once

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

} // namespace lockstep
