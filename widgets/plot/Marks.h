#pragma once

#include "models/scene/Trace.h"
#include "widgets/style/Colours.h"

class QPainter;

// The lines and symbols that panes, legends and tables share.
namespace lockstep {

inline constexpr double OutlierRadius = 5.5;
/// Of the piece of a run's line that stands before its name.
inline constexpr int SampleWidth = 22;
/// The width of a hairline where one device pixel would be too faint.
inline constexpr double PrintedHairline = 0.6;

QColor colourOf(RunStyle style, const Colours& colours);
QColor translucent(QColor colour, double opacity);
/// As it looks on that ground.
QColor opaque(const QColor& colour, const QColor& ground);
bool isRaster(const QPainter& painter);
/// Device pixels in a unit. A vector format counts as a fine screen.
double resolutionOf(const QPainter& painter);

/// A width of 0 is a hairline, which is many times faster to draw.
void drawStrokes(QPainter& painter, const std::vector<Stroke>& strokes, const QColor& colour, double width,
                 Qt::PenStyle style = Qt::SolidLine);
/// From the top of the pane to its bottom, if the step is in sight.
void drawUpright(QPainter& painter, const Viewport& viewport, Step step, const QColor& colour, double width,
                 Qt::PenStyle style = Qt::SolidLine);
/// Its shape tells runs apart without colour.
void drawMarker(QPainter& painter, QPointF centre, RunStyle style, const QColor& colour, double radius);
/// Many round markers, quickly.
void drawDots(QPainter& painter, const std::vector<QPointF>& centres, const QColor& colour, double radius);
void drawRing(QPainter& painter, QPointF centre, const QColor& colour, double radius = OutlierRadius);
/// A cross for NaN, an arrowhead for a value that is off the scale, two for infinity.
void drawEdgeMark(QPainter& painter, const PlacedPoint& point, bool atTop, const QColor& colour);
/// A piece of a run's line with its marker.
void drawRunSample(QPainter& painter, const QRectF& rect, RunStyle style, const Colours& colours);

QColor bandFill(Band::Kind kind, const Colours& colours);
/// The range of the runs that have no line of their own, if the pane has any.
void drawEnvelopes(QPainter& painter, const Pane& pane, const Viewport& viewport, const Colours& colours);

} // namespace lockstep
