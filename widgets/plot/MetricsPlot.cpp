#include "widgets/plot/MetricsPlot.h"

#include "models/document/Cell.h"
#include "widgets/plot/Chart.h"
#include "widgets/plot/Charts.h"
#include "widgets/plot/Marks.h"

#include <QToolTip>

namespace lockstep {

MetricsPlot::MetricsPlot()
    : ChartView(tr("All metrics, in the order in which they part"), {10, 2, 2, 4})
{
    setAccessibleDescription(tr("Enter opens the first one in sight"));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
}

void MetricsPlot::setScene(MetricsScenePtr scene, int columns)
{
    m_scene = std::move(scene);
    setChart([this, columns](Chart& chart) { build(chart, columns); });
}

QSize MetricsPlot::gridSize(bool besideHeatMap) const
{
    constexpr QSize Least(215, 125);
    return QSize(width() / (besideHeatMap ? 2 : 1) / Least.width(), height() / Least.height()).expandedTo({1, 1});
}

void MetricsPlot::build(Chart& chart, int columns)
{
    m_pointedAt.reset();
    m_heatMapPlace = {};
    addMetricCharts(chart, m_scene, columns, &m_heatMapPlace);
    const auto paintCursor = [this, colour = chart.colours().dimText](QPainter& painter, const Viewport& viewport) {
        if (m_pointedAt)
            drawUpright(painter, viewport, *m_pointedAt, colour, 1);
    };
    // That layer is drawn by itself, without the curves.
    for (QCPAxisRect* rect : chart.axisRects())
        chart.addPainting(*rect, paintCursor).setLayer(QStringLiteral("overlay"));
}

std::optional<MetricsPlot::Spot> MetricsPlot::spotAt(QPointF position) const
{
    if (const auto pane = m_chart->paneAt(position))
        return Spot{m_scene->ranked[*pane], m_chart->viewports()[*pane].stepAt(position.x())};
    if (!m_heatMapPlace.rect.contains(position))
        return {};
    const auto& rows = m_scene->heatMap->rows;
    const auto row = static_cast<std::size_t>(std::max(0.0, 0.5 - m_heatMapPlace.valueAt(position.y())));
    return Spot{rows[std::min(row, rows.size() - 1)].metric, m_heatMapPlace.stepAt(position.x())};
}

void MetricsPlot::showCursors(std::optional<Step> step)
{
    m_pointedAt = step;
    m_chart->layer(QStringLiteral("overlay"))->replot();
}

void MetricsPlot::mouseMoveEvent(QMouseEvent* event)
{
    const auto spot = spotAt(event->position());
    showCursors(spot ? std::optional(spot->step) : std::nullopt);
    setCursor(spot ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(event->globalPosition().toPoint(),
                       spot ? plainToolTip(readoutAt(*m_scene, spot->metric->name, spot->step)) : QString(), this);
}

void MetricsPlot::mouseReleaseEvent(QMouseEvent* event)
{
    if (const auto spot = spotAt(event->position()); spot && event->button() == Qt::LeftButton)
        emit metricClicked(spot->metric->name);
}

void MetricsPlot::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && m_scene && !m_scene->ranked.empty())
        emit metricClicked(m_scene->ranked.front()->name);
    else
        QWidget::keyPressEvent(event);
}

void MetricsPlot::leaveEvent(QEvent* /*event*/)
{
    showCursors({});
}

void MetricsPlot::resizeEvent(QResizeEvent* /*event*/)
{
    emit resized();
}

} // namespace lockstep
