#pragma once

#include "models/scene/Curve.h"

// A curve by pixel columns, at a cost that doesn't grow with its points. Where a column holds many, its edges move
// by up to a quarter of its width, to where the pyramid has the extremes ready. No point is left out by that.
namespace lockstep {

struct CurvePoint {
    Step step = 0;
    double value = 0;
};

/// In rising order: the first, lowest, highest, last and first non-finite point of each of `columns` equal parts of
/// the range, and the points on either side of it. A line through them covers the same pixels as one through all
/// points. A finite point among many may have its step moved by about a column.
std::vector<CurvePoint> downsampled(const Curve& curve, StepRange range, int columns);

/// The extremes of each of those parts that has points.
std::vector<Extremes> extremesByColumn(const Curve& curve, StepRange range, int columns);

} // namespace lockstep
