#pragma once

#include "models/document/Table.h"
#include "models/scene/Scene.h"
#include "widgets/plot/TextStyle.h"
#include "widgets/style/Colours.h"

namespace lockstep {

/// Lays out a table of runs within a width, and paints it. The names give way when it is tight; numbers are never cut.
class TableDrawing {
public:
    struct Spacing {
        double rowHeight = 22;
        double widestGap = 40;
        bool ruled = true;
    };

    TableDrawing(Table table, const Evaluation& evaluation, const Colours& colours, double mostWidth, Spacing spacing);

    /// Wider than was asked for if even short names don't fit.
    QSizeF size() const;
    void paint(QPainter& painter, QPointF topLeft) const;

private:
    TextStyle textStyleOf(const Cell& cell) const;
    TextStyle headingTextStyle() const;
    double headingHeight() const;
    void paintCell(QPainter& painter, const TextStyle& textStyle, const QString& text, std::size_t column,
                   const QRectF& row) const;

    Table m_table;
    std::vector<RunStyle> m_styles; ///< by row
    Colours m_colours;
    Spacing m_spacing;
    std::vector<double> m_widths;
    double m_gap = 0;
};

} // namespace lockstep
