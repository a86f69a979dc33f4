#include "widgets/plot/HistoryPlot.h"

#include "widgets/plot/Chart.h"
#include "widgets/plot/Marks.h"

namespace lockstep {

HistoryPlot::HistoryPlot()
    : m_chart(new Chart([this](Chart& chart) { fill(chart); }, this))
{
    setAccessibleName(tr("History"));
    setFixedHeight(160);
    m_chart->plotLayout()->setMargins({10, 2, 30, 0});
    hide();
}

void HistoryPlot::setScene(HistoryScene scene)
{
    m_scene = std::move(scene);
    QStringList texts;
    for (const HistoryScene::Course& course : m_scene.courses)
        texts << course.entry.text;
    setAccessibleDescription(texts.join(u"; "));
    setHidden(m_scene.courses.empty());
    m_chart->rebuild();
}

void HistoryPlot::fill(Chart& chart) const
{
    if (m_scene.courses.empty())
        return;
    QCPAxisRect& rect = chart.addAxes(chart.addRow());
    QCPAxis* across = rect.axis(QCPAxis::atBottom);
    QCPAxis* up = rect.axis(QCPAxis::atLeft);
    up->setLabel(tr("Speedup"));

    // Scatter of a percent stays a flat line.
    QCPRange speedups(0.97, 1.03);
    QCPRange sides(m_scene.courses.front().sides.front(), m_scene.courses.front().sides.back());
    std::vector<LegendEntry> legend;
    legend.reserve(m_scene.courses.size());
    for (const HistoryScene::Course& course : m_scene.courses) {
        const QColor colour = colourOf(course.entry.style, chart.colours());
        QCPGraph* line = chart.addGraph(across, up);
        line->setData(course.sides, course.speedups, true);
        line->setPen(QPen(colour, 1.6));
        line->setScatterStyle({QCPScatterStyle::ssDisc, 4});
        if (course.slowerFrom) {
            QCPGraph* ring = chart.addGraph(across, up);
            ring->addData(course.sides[*course.slowerFrom], course.speedups[*course.slowerFrom]);
            ring->setScatterStyle({QCPScatterStyle::ssCircle, colour, 12});
        }
        const auto [slowest, fastest] = std::ranges::minmax(course.speedups);
        speedups.expand({slowest, fastest});
        sides.expand({course.sides.front(), course.sides.back()});
        legend.push_back(course.entry);
    }
    up->setRange(speedups.center(), speedups.size() * 1.15, Qt::AlignCenter);
    across->setRange(sides.lower - 0.4, sides.upper + 0.4);

    constexpr qsizetype MostTicks = 6;
    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    for (auto side = m_scene.sides.size() - 1; side >= 0; side -= 1 + (m_scene.sides.size() - 1) / MostTicks)
        names->addTick(static_cast<double>(side), m_scene.sides[side]);
    across->setTicker(names);
    addLegend(chart, legend, 1);
}

} // namespace lockstep
