#include "widgets/report/TimeFigure.h"

#include "widgets/plot/Charts.h"
#include "widgets/plot/WaterfallPlot.h"
#include "widgets/report/Captions.h"

namespace lockstep {

Figure timeFigure(const Waterfall& waterfall, const FigureOptions& options)
{
    constexpr int RowHeight = 25;
    const QSize size = options.sizeOr(900, 640);
    const QString title = options.title.isEmpty() ? waterfall.title : options.title;
    const Drawing heading = headingDrawing({.title = title, .terms = waterfall.summary}, Figure::widthIn(size));
    const Drawing notes = notesDrawing({}, waterfall.notes, Figure::widthIn(size));
    const Drawing bars = chartDrawing([waterfall](Chart& chart) { addWaterfall(chart, waterfall); },
                                      Figure::roomIn(size, {heading, notes}),
                                      static_cast<int>(waterfall.bars.size()) * RowHeight, options.stop);
    return {title, size, {heading, bars, notes}};
}

} // namespace lockstep
