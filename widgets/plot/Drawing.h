#pragma once

#include <functional>
#include <vector>

class QPainter;

namespace lockstep {

/// A part of a figure. Any thread may paint it, so it owns all that it draws, and changes none of it.
struct Drawing {
    double height = 0;
    std::function<void(QPainter&)> paint; ///< from the painter's origin; not called when there is no height
};

/// One under another, with a gap between those that have any height.
Drawing stacked(std::vector<Drawing> parts, double gap = 0);

} // namespace lockstep
