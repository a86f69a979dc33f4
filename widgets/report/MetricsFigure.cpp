#include "widgets/report/MetricsFigure.h"

#include "widgets/plot/MetricCharts.h"
#include "widgets/report/Captions.h"

namespace lockstep {

Figure metricsFigure(const EvaluationPtr& evaluation, RunId candidate, MetricsView view, const FigureOptions& options)
{
    constexpr int RowHeight = 135;
    const bool hasHeatMap = !evaluation->find(candidate)->comparison->ranking->families.empty();
    const int columns = hasHeatMap ? 2 : 3;
    view.count = 6;
    const MetricsScenePtr scene = buildMetricsScene(evaluation, candidate, view);
    FigureHeading words = scene->heading;
    if (!options.title.isEmpty())
        words.title = options.title;
    const QSize size = options.sizeOr(1120, 720);
    const Drawing heading = headingDrawing(words, Figure::widthIn(size));
    const int rows = hasHeatMap ? 3 : (static_cast<int>(scene->ranked.size()) + columns - 1) / columns;
    const auto build = [scene, columns](Chart& chart) { addMetricCharts(chart, scene, columns); };
    return {words.title,
            size,
            {heading, chartDrawing(build, Figure::roomIn(size, {heading}), rows * RowHeight, options.stop)}};
}

} // namespace lockstep
