#pragma once

#include "models/review/Worker.h"
#include "widgets/report/Figure.h"

#include <QImage>
#include <QWidget>

namespace lockstep {

/// A figure as a sheet of paper, scaled to fit. It is made and rendered on a worker.
class FigurePreview : public QWidget {
    Q_OBJECT

public:
    FigurePreview();

    /// Stops the figure that is being made, if one is. The last one stays in sight until the new one is there.
    void setFigure(FigureMaker maker, FigureOptions options);
    void stop();
    bool isBusy() const { return m_maker.isBusy(); }
    /// Empty until the first is made.
    const Figure& figure() const { return m_figure; }
    QSize sizeHint() const override { return {760, 460}; }

signals:
    void made();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { renderSheet(); }

private:
    QRect sheet(QSize shape) const;
    void renderSheet();

    Figure m_figure;
    QImage m_image;
    Worker m_maker;
    Worker m_renderer;
};

} // namespace lockstep
