#include "widgets/plot/SpeedPlot.h"

#include "models/document/Cell.h"
#include "models/scene/Picking.h"
#include "models/scene/SpeedText.h"
#include "widgets/plot/Chart.h"

namespace lockstep {

SpeedPlot::SpeedPlot()
    : m_chart(new Chart([this](Chart& chart) { build(chart); }, this))
{
    setAccessibleName(tr("Performance charts"));
    setMouseTracking(true);
    m_chart->plotLayout()->setMargins({14, 4, 2, 6});
}

void SpeedPlot::setScene(SpeedScenePtr speed, SpeedChart chosen)
{
    m_speed = std::move(speed);
    m_chosen = chosen;
    m_chart->setMinimumSize(630, speedChartsHeight(*m_speed, chosen, 160) + 10);
    m_chart->rebuild();
}

void SpeedPlot::build(Chart& chart) const
{
    if (!m_speed)
        return;
    addSpeedCharts(chart, m_speed, m_chosen);
    // Bars name their runs.
    if (m_speed->hasCurves(m_chosen) && (m_chosen != SpeedChart::All || m_speed->barCharts.empty()))
        addLegend(chart, m_speed->scene.legend, 2);
}

void SpeedPlot::mouseMoveEvent(QMouseEvent* event)
{
    QString text;
    if (const auto pane = m_chart->paneAt(event->position()))
        text = readoutAt(*m_speed, m_chart->pane(*pane), m_chart->viewports()[*pane].stepAt(event->position().x()));
    QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(text), this);
}

void SpeedPlot::mousePressEvent(QMouseEvent* event)
{
    const auto pane = m_chart->paneAt(event->position());
    if (!pane || event->button() != Qt::LeftButton)
        return;
    if (const auto point = pickPoint(m_chart->pane(*pane), m_chart->viewports()[*pane], event->position()))
        emit pointClicked(point->run, point->step);
}

} // namespace lockstep
