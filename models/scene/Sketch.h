#pragma once

#include "models/scene/Curve.h"

// A curve by pixel columns, at a cost that doesn't grow with its points. Where a column holds many, its edges move
// by up to a quarter of its width, to where the pyramid has the extremes ready. No point is left out by that.
namespace lockstep {

struct CurvePoint {
    Step step = 0;
    double value = 0;
};

/// As Curve::reduce(). A finite point among many may have its step moved by about a column.
std::vector<CurvePoint> sketchOf(const Curve& curve, StepRange range, int columns);

/// As Curve::extremesByColumn().
std::vector<Extremes> roughExtremesByColumn(const Curve& curve, StepRange range, int columns);

} // namespace lockstep
