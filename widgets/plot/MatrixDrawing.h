#pragma once

#include "models/analysis/Matrix.h"
#include "widgets/plot/TextStyle.h"
#include "widgets/style/Colours.h"

namespace lockstep {

/// Lays a matrix out as a heat map with its names, groups and key, and paints it. The matrix must outlive it.
///
/// It is a table that scrolls, and only the cells in sight are drawn. QCustomPlot would keep all of it in pixmaps: at
/// 20 pixels to a cell, 144 MB each for 300 runs.
class MatrixDrawing {
public:
    /// The cells grow and shrink to suit `room`, within limits; size() tells what came of it.
    MatrixDrawing(const Matrix& matrix, const Colours& colours, QSizeF room);

    QSizeF size() const;
    QRectF cellRect(std::size_t row, std::size_t column) const;
    /// Its column and row.
    std::optional<QPoint> cellAt(QPointF position) const;

    /// Cells outside `exposed` are skipped, unless it is null.
    void paint(QPainter& painter, const QRectF& exposed = {}) const;

private:
    void paintNames(QPainter& painter) const;
    void paintCell(QPainter& painter, const QRectF& rect, const Matrix::Cell& cell, double heat) const;
    void paintGroups(QPainter& painter) const;
    void paintKey(QPainter& painter) const;

    const Matrix& m_matrix;
    Colours m_colours;
    TextStyle m_names;
    double m_nameWidth = 0;
    double m_groupWidth = 0;
    bool m_slanted = false; ///< the columns' names
    QSizeF m_cell;
    QRectF m_grid;
};

} // namespace lockstep
