#pragma once

#include "models/scene/Axes.h"

namespace lockstep {

using Stroke = std::vector<QPointF>;

/// A point of a curve and where it is drawn; on the edge if it is off the scale or not finite.
struct PlacedPoint {
    QPointF position;
    Step step = 0;
    double value = 0;
};

/// A curve as it is drawn in one viewport. All of it lies inside the rectangle, as not every format can clip.
struct Trace {
    std::vector<Stroke> strokes;
    std::vector<QPointF> points; ///< all of them when they are few, else those that no line reaches
    std::vector<PlacedPoint> offScale; ///< non-finite values too; thinned so that marks don't pile up
    double pointsPerUnit = 0; ///< of width, over the part that the curve covers
    bool isDense = false; ///< it runs up and down so closely that a wide line would be a blot
};

/// `resolution` is the number of device pixels in a unit of the viewport.
/// Markers need more room the more `lines` share the pane.
Trace traceOf(const Curve& curve, const Viewport& viewport, double resolution = 1, std::size_t lines = 1);

/// The highest, the lowest and a non-finite point in every `spacing` units of width.
std::vector<PlacedPoint> extremePoints(const Curve& curve, const Viewport& viewport, double spacing);

/// The two edges of an unbroken stretch of a band, left to right. They may run off the scale.
struct BandOutline {
    Stroke upper;
    Stroke lower;
};

std::vector<BandOutline> outlinesOf(const Band& band, const Viewport& viewport);

/// The parts of a stroke that are inside the rectangle.
std::vector<Stroke> clipped(const Stroke& stroke, const QRectF& rect);

/// How far up and down a line goes within one column.
struct VerticalSpan {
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

/// The span of the strokes in each strip.
std::vector<VerticalSpan> spansByStrip(std::span<const Stroke> strokes, const Strips& strips);

} // namespace lockstep
