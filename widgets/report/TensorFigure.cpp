#include "widgets/report/TensorFigure.h"

#include "widgets/plot/Charts.h"
#include "widgets/plot/TensorPlot.h"
#include "widgets/report/Captions.h"

namespace lockstep {

Figure tensorFigure(const TensorScenePtr& scene, const FigureOptions& options)
{
    const QSize size = options.sizeOr(1000, 640);
    FigureHeading words = scene->heading;
    if (!options.title.isEmpty())
        words.title = options.title;
    const Drawing heading = headingDrawing(words, Figure::widthIn(size));
    const auto build = [scene](Chart& chart) { addTensorCharts(chart, scene); };
    const int least = options.size.isEmpty() ? 320 : 170;
    return {words.title, size, {heading, chartDrawing(build, Figure::roomIn(size, {heading}), least, options.stop)}};
}

} // namespace lockstep
