#include "widgets/report/FigurePreview.h"

#include "widgets/report/Export.h"

#include <QPainter>
#include <QtMath>

namespace lockstep {

FigurePreview::FigurePreview()
{
    setMinimumSize(360, 240);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Preview of the figure"));
}

void FigurePreview::setFigure(FigureMaker maker, FigureOptions options)
{
    auto make = [maker = std::move(maker), options = std::move(options)](std::stop_token stop) mutable {
        options.stop = std::move(stop);
        return maker(options);
    };
    m_maker.start(std::move(make), [this](Figure figure) {
        m_figure = std::move(figure);
        renderSheet();
        emit made();
    });
}

void FigurePreview::stop()
{
    m_maker.cancel();
    m_renderer.cancel();
}

QRect FigurePreview::sheet(QSize shape) const
{
    QRect sheet({}, shape.scaled(size() - QSize(24, 24), Qt::KeepAspectRatio));
    sheet.moveCenter(rect().center());
    return sheet;
}

void FigurePreview::renderSheet()
{
    if (m_figure.size().isEmpty())
        return;
    // Twice as fine as the screen, since small text scales down better than it is drawn.
    const double scale = 2 * devicePixelRatioF() * sheet(m_figure.size()).width() / m_figure.size().width();
    m_renderer.start([figure = m_figure, dpi = qCeil(scale * FigureUnitsPerInch)](
                         const std::stop_token&) { return renderImage(figure, dpi); },
                     [this](QImage image) {
                         m_image = std::move(image);
                         update();
                     });
}

void FigurePreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().color(QPalette::Window).darker(112));
    if (m_image.isNull())
        return;
    const QRect target = sheet(m_image.size());
    painter.fillRect(target.adjusted(-1, -1, 1, 2), QColor(0, 0, 0, 45));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(target, m_image);
}

} // namespace lockstep
