#pragma once

#include <algorithm>
#include <vector>

namespace lockstep {

/// Interpolates between neighbours, as NumPy does by default. The values must be finite and not empty; they are
/// reordered.
inline double quantileOf(std::vector<double>& values, double fraction)
{
    const double place = fraction * static_cast<double>(values.size() - 1);
    const auto below = values.begin() + static_cast<std::ptrdiff_t>(place);
    std::ranges::nth_element(values, below);
    const double rest = place - static_cast<double>(below - values.begin());
    return rest == 0 ? *below : *below + rest * (*std::min_element(below + 1, values.end()) - *below);
}

} // namespace lockstep
