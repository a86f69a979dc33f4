#pragma once

#include "models/scene/Trace.h"

namespace lockstep {

/// How far up and down a line goes within one column.
struct Reach {
    double top = Extremes::Infinity;
    double bottom = -Extremes::Infinity;

    bool isEmpty() const { return top > bottom; }
    void add(double y)
    {
        top = std::min(top, y);
        bottom = std::max(bottom, y);
    }
};

/// Upright strips of equal width, side by side. What lies beyond them counts for the outermost.
struct Strips {
    double left = 0;
    double width = 1;
    int count = 0;
};

/// The reach of the strokes in each strip.
std::vector<Reach> silhouetteOf(std::span<const Stroke> strokes, const Strips& strips);

} // namespace lockstep
