#pragma once

#include "models/scene/TextTable.h"
#include "widgets/plot/TextStyle.h"
#include "widgets/style/Colours.h"

namespace lockstep {

/// Lays a table out within a width, and paints it. The names give way when it is tight; numbers are never cut.
class TableDrawing {
public:
    struct Spacing {
        double rowHeight = 22;
        double widestGap = 40;
        bool ruled = true;
    };

    TableDrawing(TextTable table, const Colours& colours, double mostWidth, Spacing spacing);

    /// Wider than was asked for if even short names don't fit.
    QSizeF size() const;
    void paint(QPainter& painter, QPointF topLeft) const;

private:
    TextStyle textStyleOf(const TextTable::Row& row, const TextTable::Cell& cell) const;
    TextStyle headingTextStyle() const;
    double headingHeight() const;
    void paintCell(QPainter& painter, const TextStyle& textStyle, const QString& text, std::size_t column,
                   const QRectF& row) const;

    TextTable m_table;
    Colours m_colours;
    Spacing m_spacing;
    std::vector<double> m_widths;
    double m_gap = 0;
};

} // namespace lockstep
