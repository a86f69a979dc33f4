#pragma once

#include "models/review/Worker.h"
#include "widgets/report/Figure.h"

#include <QImage>
#include <QWidget>

namespace lockstep {

/// A figure as a sheet of paper, scaled to fit. It is rendered on a worker.
class FigurePreview : public QWidget {
public:
    explicit FigurePreview(QWidget* parent = nullptr);

    void setFigure(Figure figure);
    const Figure& figure() const { return m_figure; }
    QSize sizeHint() const override { return {760, 460}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QRect sheet(QSize shape) const;
    void renderSheet();

    Figure m_figure;
    QImage m_image;
    Worker m_worker;
};

} // namespace lockstep
