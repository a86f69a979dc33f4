#include "models/scene/SpeedText.h"
#include "models/text/Tr.h"
#include "widgets/plot/Charts.h"
#include "widgets/report/Captions.h"

namespace lockstep {

Figure speedFigure(const SpeedScenePtr& speed, SpeedChart chosen, const FigureOptions& options)
{
    const QSize size = options.sizeOr(chosen == SpeedChart::All ? 1120 : 900, 720);
    const QString title = options.title.isEmpty() ? chartTitle(chosen) : options.title;
    const bool isOfMemory = chosen == SpeedChart::MemoryOverSteps || chosen == SpeedChart::PeakMemory;
    const QString nothing = Tr::tr("The shown runs don't log this.");
    const Drawing heading = headingDrawing({.title = title, .terms = speedTerms(*speed)}, Figure::widthIn(size));
    const Drawing notes =
        notesDrawing(isOfMemory ? std::vector<FigureNote>() : speedNotes(*speed),
                     speed->has(chosen) ? QStringList() : QStringList(nothing), Figure::widthIn(size));

    std::vector<LegendEntry> entries;
    std::ranges::copy_if(speed->scene.legend, std::back_inserter(entries), [&](const LegendEntry& entry) {
        return speed->hasCurves(chosen) && (entry.kind == LegendEntry::Kind::Run || chosen <= SpeedChart::StepTime);
    });
    const auto build = [speed, chosen, entries](Chart& chart) {
        addSpeedCharts(chart, speed, chosen);
        addLegend(chart, entries, 4);
    };
    const int least = speedChartsHeight(*speed, chosen, options.size.isEmpty() ? 320 : 170);
    return {title,
            size,
            {heading, chartDrawing(build, Figure::roomIn(size, {heading, notes}), least, options.stop), notes}};
}

} // namespace lockstep
