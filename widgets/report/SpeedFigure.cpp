#include "widgets/report/SpeedFigure.h"

#include "models/scene/SpeedText.h"
#include "widgets/plot/Legend.h"
#include "widgets/plot/SpeedDrawing.h"
#include "widgets/report/Captions.h"

#include <QCoreApplication>
#include <QtMath>

namespace lockstep {
namespace {

constexpr int LeastSpeedWidth = 720;
constexpr double NaturalCurveHeight = 320;
constexpr double LeastCurveHeight = 170;
constexpr double SpeedGap = 10;

} // namespace

Figure speedFigure(const SpeedScenePtr& speed, SpeedChart chart, const FigureOptions& options)
{
    const Colours colours = Colours::light();
    const int natural = chart == SpeedChart::All ? 1120 : 900;
    const int whole = options.size.isEmpty() ? natural : std::max(options.size.width(), LeastSpeedWidth);
    const double width = whole - FigureMargins.left() - FigureMargins.right();

    const QString title = options.title.isEmpty() ? chartTitle(chart) : options.title;
    const HeadingDrawing heading({.title = title, .terms = speedTerms(*speed)}, width);
    std::vector<LegendEntry> entries;
    std::ranges::copy_if(speed->scene.legend, std::back_inserter(entries), [&](const LegendEntry& entry) {
        return SpeedDrawing::hasCurves(*speed, chart)
               && (entry.kind == LegendEntry::Kind::Run || chart <= SpeedChart::StepTime);
    });
    const Legend legend(entries, colours, width, 4);
    const bool isOfMemory = chart == SpeedChart::MemoryOverSteps || chart == SpeedChart::PeakMemory;
    const QString nothing = QCoreApplication::translate("SpeedFigure", "The shown runs don't log this.");
    const NotesDrawing notes(isOfMemory ? std::vector<FigureNote>() : speedNotes(*speed),
                             speed->has(chart) ? QStringList() : QStringList(nothing), width);

    const double legendTop = FigureMargins.top() + heading.height() + SpeedGap;
    const double above = qCeil(legendTop + legend.height() + 4);
    const double below = SpeedGap + notes.height() + FigureMargins.bottom();
    const double height = options.size.isEmpty() ? SpeedDrawing::heightFor(*speed, chart, NaturalCurveHeight)
                                                 : std::max(options.size.height() - above - below,
                                                            SpeedDrawing::heightFor(*speed, chart, LeastCurveHeight));
    const double left = FigureMargins.left();
    const SpeedDrawing drawing(speed, chart, colours, QRectF(left, above, width, height));

    const auto paint = [=](QPainter& painter) {
        heading.paint(painter, QPointF(left, FigureMargins.top()));
        legend.paint(painter, {left, legendTop});
        drawing.paint(painter);
        notes.paint(painter, {left, above + height + SpeedGap});
    };
    return {paint, QSize(whole, qRound(above + height + below)), title};
}

} // namespace lockstep
