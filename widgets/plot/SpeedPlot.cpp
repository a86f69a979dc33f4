#include "widgets/plot/SpeedPlot.h"

#include "models/document/Cell.h"
#include "models/scene/Picking.h"
#include "models/scene/SpeedText.h"
#include "widgets/plot/Chart.h"

namespace lockstep {

SpeedPlot::SpeedPlot()
    : ChartView(tr("Performance charts"), {14, 4, 2, 6})
{
    setMouseTracking(true);
}

void SpeedPlot::setScene(SpeedScenePtr speed, SpeedChart chosen)
{
    m_speed = std::move(speed);
    m_chart->setMinimumSize(630, speedChartsHeight(*m_speed, chosen, 160) + 10);
    setChart([this, chosen](Chart& chart) {
        addSpeedCharts(chart, m_speed, chosen);
        // Bars name their runs.
        if (m_speed->hasCurves(chosen) && (chosen != SpeedChart::All || m_speed->barCharts.empty()))
            addLegend(chart, m_speed->scene.legend, 2);
    });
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
