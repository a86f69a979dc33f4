#include "models/scene/MatrixText.h"
#include "widgets/plot/MatrixDrawing.h"
#include "widgets/report/Captions.h"
#include "widgets/report/Figure.h"

#include <QPainter>
#include <QtMath>

namespace lockstep {
namespace {

constexpr QSizeF NaturalRoom(1070, 760);
constexpr double MatrixGap = 12;

} // namespace

Figure matrixFigure(const Matrix& matrix, const CompareOptions& compared, const FigureOptions& options)
{
    FigureHeading words = headingOf(matrix, compared);
    if (!options.title.isEmpty())
        words.title = options.title;

    const QSize wanted = options.size.isEmpty() ? QSize(0, 0) : options.size.shrunkBy(FigureMargins);
    QSizeF room = NaturalRoom;
    if (!options.size.isEmpty())
        room = QSizeF(wanted.width(), wanted.height() - MatrixGap - HeadingDrawing(words, wanted.width()).height());
    const auto kept = std::make_shared<const Matrix>(matrix);
    const MatrixDrawing map(*kept, Colours::light(), room);
    const int width = std::max(wanted.width(), qCeil(map.size().width()));
    const HeadingDrawing heading(words, width);
    const int height = std::max(wanted.height(), qCeil(heading.height() + MatrixGap + map.size().height()));

    const auto paint = [kept, map, heading, width](QPainter& painter) {
        painter.translate(FigureMargins.left(), FigureMargins.top());
        heading.paint(painter, {});
        painter.translate(std::floor((width - map.size().width()) / 2), heading.height() + MatrixGap);
        map.paint(painter);
    };
    return {paint, QSize(width, height).grownBy(FigureMargins), words.title};
}

} // namespace lockstep
