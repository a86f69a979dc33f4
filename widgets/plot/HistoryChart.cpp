
#include "models/run/Ranges.h"
#include "models/text/Tr.h"
#include "widgets/plot/Chart.h"
#include "widgets/plot/Marks.h"

namespace lockstep {

void addHistory(Chart& chart, const HistoryScene& history)
{
    if (history.courses.empty())
        return;
    QCPAxisRect& rect = chart.addAxes(chart.addRow());
    QCPAxis* across = rect.axis(QCPAxis::atBottom);
    QCPAxis* up = rect.axis(QCPAxis::atLeft);
    up->setLabel(Tr::tr("Speedup"));

    // Scatter of a percent stays a flat line.
    QCPRange speedups(0.97, 1.03);
    QCPRange sides(history.courses.front().sides.front(), history.courses.front().sides.back());
    for (const HistoryScene::Course& course : history.courses) {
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
    }
    up->setRange(speedups.center(), speedups.size() * 1.15, Qt::AlignCenter);
    across->setRange(sides.lower - 0.4, sides.upper + 0.4);

    constexpr qsizetype MostTicks = 6;
    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    for (auto side = history.sides.size() - 1; side >= 0; side -= 1 + (history.sides.size() - 1) / MostTicks)
        names->addTick(static_cast<double>(side), history.sides[side]);
    across->setTicker(names);
    addLegend(chart, mapped(history.courses, &HistoryScene::Course::entry), 1);
}

} // namespace lockstep
