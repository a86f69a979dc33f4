#include "models/scene/MatrixText.h"
#include "widgets/plot/MatrixDrawing.h"
#include "widgets/report/Captions.h"

#include <QPainter>
#include <QtMath>

namespace lockstep {

Figure matrixFigure(const Matrix& matrix, const CompareOptions& compared, const FigureOptions& options)
{
    FigureHeading words = headingOf(matrix, compared);
    if (!options.title.isEmpty())
        words.title = options.title;

    const QSize wanted = options.sizeOr(0, 0);
    const QSize room = options.size.isEmpty()
                           ? QSize(1070, 760)
                           : Figure::roomIn(wanted, {headingDrawing(words, Figure::widthIn(wanted))});
    const auto kept = std::make_shared<const Matrix>(matrix);
    const MatrixDrawing map(*kept, Colours::light(), room);
    const QSize size = wanted.expandedTo(QSize(qCeil(map.size().width()), 0).grownBy(FigureMargins));
    const auto paint = [kept, map, width = Figure::widthIn(size)](QPainter& painter) {
        painter.translate(std::floor((width - map.size().width()) / 2), 0);
        map.paint(painter);
    };
    return {words.title, size, {headingDrawing(words, Figure::widthIn(size)), {map.size().height(), paint}}};
}

} // namespace lockstep
