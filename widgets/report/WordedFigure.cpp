#include "widgets/report/Figures.h"

#include "models/scene/Annotating.h"
#include "widgets/report/Captions.h"
#include "widgets/style/Colours.h"

#include <QPainter>

namespace lockstep {
namespace {

Drawing captionDrawing(const std::string& caption, QSize figureSize)
{
    constexpr int MostLines = 40;
    return paragraphsDrawing(typedLines(caption), {13, Colours::light().text}, Figure::widthIn(figureSize), MostLines);
}

} // namespace

FigureMaker withWords(FigureMaker maker, FigureWords words)
{
    return [maker = std::move(maker), words = std::move(words)](FigureOptions options) -> Figure {
        if (options.title.isEmpty())
            options.title = typedLines(words.title).join(u' ');
        if (words.caption.empty())
            return maker(options);
        if (QSize& size = options.size; !size.isEmpty()) {
            const QSize room = Figure::roomIn(size, {captionDrawing(words.caption, size)});
            size.setHeight(std::max(1, room.grownBy(FigureMargins).height()));
        }
        const Figure figure = maker(options);
        if (figure.size().isEmpty())
            return {};
        const auto paint = [figure](QPainter& painter) {
            painter.translate(-FigureMargins.left(), -FigureMargins.top());
            figure.paint(painter);
        };
        const Drawing content{static_cast<double>(figure.size().shrunkBy(FigureMargins).height()), paint};
        return {figure.title(), figure.size(), {content, captionDrawing(words.caption, figure.size())}};
    };
}

} // namespace lockstep
