#include "models/review/Stages.h"
#include "models/scene/Annotating.h"
#include "widgets/plot/Legend.h"
#include "widgets/plot/PaneDrawing.h"
#include "widgets/plot/SpeedDrawing.h"
#include "widgets/plot/TableDrawing.h"
#include "widgets/report/Captions.h"
#include "widgets/report/Figure.h"

#include <QCoreApplication>
#include <QtMath>

namespace lockstep {
namespace {

constexpr int NaturalWidth = 1120;
constexpr int LeastWidth = 560;
constexpr int LeastPaneHeight = 190;
constexpr int StepTimeHeight = 210;
constexpr int MostLegendRows = 4;
constexpr double Gap = 10;

/// Of all panes together, with their axes.
int naturalPaneHeight(const Scene& scene)
{
    const bool isStacked = scene.view.layout == PaneLayout::Stacked && scene.deltaPane();
    const auto extras = static_cast<int>(std::ranges::count(scene.panes, Pane::Kind::Extra, &Pane::kind));
    return (isStacked ? 540 : 350) + 95 * extras;
}

ScenePtr sceneFor(const EvaluationPtr& evaluation, ViewOptions view, const FigureParts& parts)
{
    view.focus.reset();
    auto scene = std::make_shared<Scene>(*buildScene(withDiagnosis(evaluation), view));
    if (!parts.annotations)
        pinAnnotations(*scene, {});
    if (!parts.legend)
        scene->legend.clear();
    return scene;
}

NotesDrawing notesUnder(const Scene& scene, const FigureOptions& options, double width)
{
    std::vector<FigureNote> notes = overallNotes(Reason::Scope::Pair, *scene.evaluation);
    if (options.parts.findings)
        std::ranges::move(notesOf(scene), std::back_inserter(notes));
    if (options.parts.annotations)
        std::ranges::move(commentsOf(scene), std::back_inserter(notes));
    QStringList footnotes = options.parts.table ? footnotesOf(scene) : QStringList();
    const StepRange inSight = withMargin(options.steps.value_or(scene.home), scene.interval);
    if (const std::size_t count = annotationsOutside(scene, inSight); count > 0)
        footnotes
            << QCoreApplication::translate("ComparisonFigure", "Notes on steps that are not shown: %1.").arg(count);
    return {notes, footnotes, width, typedLines(scene.evaluation->notes.caption)};
}

} // namespace

Figure comparisonFigure(const EvaluationPtr& evaluation, const ViewOptions& view, const FigureOptions& options)
{
    const ScenePtr scene = sceneFor(evaluation, view, options.parts);
    const Colours colours = Colours::light();
    const int sides = FigureMargins.left() + FigureMargins.right();

    const int wanted = options.size.isEmpty() ? NaturalWidth : std::max(options.size.width(), LeastWidth);
    const TextTable runs = options.parts.table ? runTableOf(*scene) : TextTable();
    const TableDrawing table(runs, colours, wanted - sides,
                             {.rowHeight = runs.rows.size() > 10 ? 19.0 : 22.0, .widestGap = 130});
    const int width = std::max(wanted - sides, qFloor(table.size().width()));

    FigureHeading words = headingOf(*scene);
    if (!options.title.isEmpty())
        words.title = options.title;
    const HeadingDrawing heading(words, width);
    const Legend legend(scene->legend, colours, width, MostLegendRows);
    const NotesDrawing notes = notesUnder(*scene, options, width);

    const double legendTop = FigureMargins.top() + heading.height() + Gap;
    const int above = qCeil(legendTop + legend.height() + 4);
    const SpeedScenePtr speed = options.withStepTime ? buildSpeedScene(evaluation) : nullptr;
    const int strip = speed && speed->has(SpeedChart::StepTime) ? StepTimeHeight : 0;
    const int below = strip + qCeil(Gap + table.size().height() + Gap / 2 + notes.height()) + FigureMargins.bottom();
    const int natural = naturalPaneHeight(*scene);
    const int paneHeight = options.size.isEmpty()
                               ? natural
                               : std::max(options.size.height() - above - below, LeastPaneHeight * natural / 350);
    // The panes keep a margin of their own on the right, for the last tick's label.
    const PaneDrawing panes(scene, options.steps, colours,
                            QRect(FigureMargins.left() - 4, above, width + 18, paneHeight));

    const auto paint = [=](QPainter& painter) {
        const double left = FigureMargins.left();
        const double tableTop = above + paneHeight + strip + Gap;
        heading.paint(painter, QPointF(left, FigureMargins.top()));
        legend.paint(painter, {left, legendTop});
        panes.paint(painter);
        if (strip > 0)
            SpeedDrawing(speed, SpeedChart::StepTime, colours, QRectF(left - 2, above + paneHeight, width + 10, strip))
                .paint(painter);
        table.paint(painter, {left, tableTop});
        notes.paint(painter, {left, tableTop + table.size().height() + Gap / 2});
    };
    return {paint, QSize(width + sides, above + paneHeight + below), words.title};
}

} // namespace lockstep
