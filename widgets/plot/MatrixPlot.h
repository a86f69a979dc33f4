#pragma once

#include "models/analysis/Matrix.h"

#include <QWidget>

#include <memory>

namespace lockstep {

/// A heat map of every run against every other: baselines down, candidates across. The arrows move from
/// cell to cell, and Enter chooses one.
class MatrixPlot : public QWidget {
    Q_OBJECT

public:
    MatrixPlot();

    /// Null empties the plot.
    void setMatrix(std::shared_ptr<const Matrix> matrix);
    /// Where a cell is drawn, by its row and column.
    QRect cellRect(std::size_t row, std::size_t column) const;

    /// Grows with the number of runs, so put the plot in a scroll area.
    QSize minimumSizeHint() const override;

signals:
    /// Both are indices into the runs that compareAll() was given, not rows.
    void pairClicked(std::size_t baseline, std::size_t candidate);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void setCurrent(QPoint cell);
    void chooseCurrent();

    std::shared_ptr<const Matrix> m_matrix = std::make_shared<const Matrix>();
    QPoint m_current{1, 0}; ///< column, row
};

} // namespace lockstep
