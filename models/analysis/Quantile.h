#pragma once

#include <algorithm>
#include <vector>

namespace lockstep {

/// As std::nth_element, but with no branch for the processor to guess wrong, which is most of that one's time.
void selectNth(std::vector<double>& values, std::size_t nth);

/// Interpolates between neighbours, as NumPy does by default. The values must be finite and not empty; they are
/// reordered.
double quantileOf(std::vector<double>& values, double fraction);

} // namespace lockstep
