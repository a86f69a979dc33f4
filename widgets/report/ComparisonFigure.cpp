#include "models/review/Stages.h"
#include "models/scene/Annotating.h"
#include "models/text/Tr.h"
#include "widgets/plot/Charts.h"
#include "widgets/plot/TableDrawing.h"
#include "widgets/report/Captions.h"

#include <QtMath>

namespace lockstep {
namespace {

constexpr int LeastPaneHeight = 190;
constexpr int StepTimeHeight = 210;
constexpr int MostLegendRows = 4;
constexpr int MostCaptionLines = 40;

/// Of all panes together, with their axes.
int naturalPaneHeight(const Scene& scene)
{
    const bool isStacked = scene.view.layout == PaneLayout::Stacked && scene.deltaPane();
    const auto extras = static_cast<int>(std::ranges::count(scene.panes, Pane::Kind::Extra, &Pane::kind));
    return (isStacked ? 540 : 350) + 95 * extras;
}

/// Null when stopped.
ScenePtr sceneFor(const EvaluationPtr& evaluation, ViewOptions view, const FigureOptions& options)
{
    view.focus.reset();
    const ScenePtr whole = buildScene(withDiagnosis(evaluation, options.stop), view, nullptr, options.stop);
    if (!whole)
        return nullptr;
    auto scene = std::make_shared<Scene>(*whole);
    if (!options.parts.annotations)
        pinAnnotations(*scene, {});
    if (!options.parts.legend)
        scene->legend.clear();
    return scene;
}

Drawing stepTimeDrawing(const EvaluationPtr& evaluation, int width, const std::stop_token& stop)
{
    const SpeedScenePtr speed = buildSpeedScene(evaluation, stop);
    const auto build = [speed](Chart& chart) { addSpeedCharts(chart, speed, SpeedChart::StepTime); };
    return speed->has(SpeedChart::StepTime) ? chartDrawing(build, {width, 0}, StepTimeHeight, stop) : Drawing();
}

Drawing notesUnder(const Scene& scene, const FigureOptions& options, double width)
{
    std::vector<FigureNote> notes = overallNotes(Reason::Scope::Pair, *scene.evaluation);
    if (options.parts.findings)
        std::ranges::move(notesOf(scene), std::back_inserter(notes));
    if (options.parts.annotations)
        std::ranges::move(commentsOf(scene), std::back_inserter(notes));
    QStringList footnotes = options.parts.table ? footnotesOf(scene) : QStringList();
    const StepRange inSight = withMargin(options.steps.value_or(scene.home), scene.interval);
    if (const std::size_t count = annotationsOutside(scene, inSight); count > 0)
        footnotes << Tr::tr("Notes on steps that are not shown: %1.").arg(count);
    return notesDrawing(notes, footnotes, width);
}

} // namespace

Figure comparisonFigure(const EvaluationPtr& evaluation, const ViewOptions& view, const FigureOptions& options)
{
    const ScenePtr scene = sceneFor(evaluation, view, options);
    if (!scene)
        return {};
    QSize size = options.sizeOr(1120, 560);
    const Table runs = options.parts.table ? runTableOf(*scene) : Table();
    const TableDrawing table(runs, *scene->evaluation, Colours::light(), Figure::widthIn(size),
                             {.rowHeight = runs.rows.size() > 10 ? 19.0 : 22.0, .widestGap = 130});
    size.rwidth() += std::max(0, qFloor(table.size().width()) - Figure::widthIn(size));
    const int width = Figure::widthIn(size);

    FigureHeading words = headingOf(*scene);
    if (!options.title.isEmpty())
        words.title = options.title;
    std::vector<Drawing> parts{
        headingDrawing(words, width),
        options.withStepTime ? stepTimeDrawing(evaluation, width, options.stop) : Drawing(),
        {table.size().height(), [table](QPainter& painter) { table.paint(painter, {}); }},
        notesUnder(*scene, options, width),
        paragraphsDrawing(typedLines(evaluation->notes.caption), {13, Colours::light().text}, width, MostCaptionLines)};

    const auto build = [scene, steps = options.steps](Chart& chart) {
        addPanes(chart, scene, {.steps = steps});
        addLegend(chart, scene->legend, MostLegendRows);
    };
    const int natural = naturalPaneHeight(*scene);
    const int least = options.size.isEmpty() ? natural : LeastPaneHeight * natural / 350;
    parts.insert(parts.begin() + 1, chartDrawing(build, Figure::roomIn(size, parts), least, options.stop));
    return {words.title, size, std::move(parts)};
}

Figure ComparisonSubject::operator()(FigureOptions options) const
{
    options.parts = parts;
    options.steps = steps;
    return comparisonFigure(inView, view, options);
}

ComparisonSubject ComparisonSubject::narrowedTo(const EvaluatedRun& candidate) const
{
    auto pair = std::make_shared<Evaluation>(*whole);
    for (EvaluatedRun& run : pair->runs) {
        const bool isRepeat = run.shown && run.role == Role::Repeat && run.baseline == candidate.baseline;
        run.shown = run.id == candidate.id || run.id == candidate.baseline || isRepeat;
    }
    ComparisonSubject narrowed = *this;
    narrowed.inView = std::move(pair);
    // A zoom into one baseline's steps means nothing for another's.
    const auto sharesBaseline = [&](const EvaluatedRun& run) {
        return run.shown && run.baseline == candidate.baseline;
    };
    if (std::ranges::none_of(inView->runs, sharesBaseline))
        narrowed.steps.reset();
    return narrowed;
}

} // namespace lockstep
