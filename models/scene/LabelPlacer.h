#pragma once

#include "models/scene/Trace.h"

#include <QLineF>

namespace lockstep {

/// Finds places for labels inside a pane: never on one another, and on as little of the drawing as can be.
class LabelPlacer {
public:
    explicit LabelPlacer(const QRectF& bounds);

    void avoid(Stroke stroke);
    /// A mark counts for more than a line.
    void avoid(QPointF mark, double radius);
    /// No label may touch this.
    void reserve(const QRectF& rect);
    void reserveLine(const QLineF& line);

    /// The best of these places, earlier ones preferred. It is reserved. Empty when none is free.
    std::optional<QRectF> place(const std::vector<QRectF>& choices);
    /// Near the point, without covering it, and with no other label in between.
    std::optional<QRectF> placeNear(QPointF point, QSizeF size);
    /// Just above or below a line that runs left to right, towards its right end.
    std::optional<QRectF> placeAlong(const Stroke& edge, QSizeF size, bool above);

private:
    void ink(const Stroke& stroke);
    template <typename Visit>
    void forCellsOf(const QRectF& rect, Visit visit);

    QRectF m_bounds;
    int m_columns = 0;
    int m_rows = 0;
    std::vector<std::uint8_t> m_ink; ///< a coarse grid, by rows
    std::vector<Stroke> m_strokes; ///< not yet on the grid: most panes never ask for a label
    std::vector<QRectF> m_reserved;
    std::vector<QRectF> m_labels;
};

/// Where a line from a point meets its label.
QPointF nearestIn(const QRectF& rect, QPointF point);

/// The outliers most worth a label: the furthest from zero first, and not neighbours in one excursion.
/// Non-finite ones are left to their marks at the edge.
std::vector<PlacedPoint> worstPoints(std::vector<PlacedPoint> points, std::size_t count);

} // namespace lockstep
