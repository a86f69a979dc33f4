#include "models/scene/Scene.h"

#include "models/analysis/Band.h"
#include "models/run/Ranges.h"
#include "models/scene/Annotating.h"
#include "models/scene/Envelope.h"
#include "models/scene/SceneDraft.h"
#include "models/scene/Smoothing.h"
#include "models/text/MessageText.h"
#include "models/text/Tr.h"

namespace lockstep {
namespace {

void findRanges(Scene& scene)
{
    const Evaluation& evaluation = *scene.evaluation;
    std::optional<StepRange> extent;
    std::optional<StepRange> inFocus;
    std::optional<Step> interval;
    for (const EvaluatedRun& run : evaluation.runs) {
        const Series* series = run.shown ? run.run->series(evaluation.options.metric) : nullptr;
        if (!series)
            continue;
        widen(extent, series->range());
        if (scene.isInFocusedGroup(run))
            widen(inFocus, series->range());
        if (series->size() > 1) {
            const Step usual = loggingInterval(series->steps);
            interval = std::min(interval.value_or(usual), usual);
        }
    }
    for (const EvaluatedRun* run : shownCandidates(evaluation)) {
        const auto window = run->comparison->window;
        if (window && window->first <= window->last && scene.isInFocusedGroup(*run))
            widen(scene.window, *window);
    }
    scene.extent = extent.value_or(StepRange{0, 1});
    scene.interval = interval.value_or(1);

    const Window& given = evaluation.options.window;
    if (!scene.window && (given.first || given.last))
        scene.window = {given.first.value_or(scene.extent.first), given.last.value_or(scene.extent.last)};
    scene.home = inFocus.value_or(scene.extent);
    if (given.isGiven() && scene.window) {
        // A window far beyond the runs would squeeze them into a corner, or show nothing.
        const StepRange shared{std::max(scene.window->first, scene.home.first),
                               std::min(scene.window->last, scene.home.last)};
        if (shared.first < shared.last)
            scene.home = shared;
    }
}

/// Summaries lie over logged values, and the run in focus over the others. Small deltas lie over large ones,
/// which would cover them.
void stackLines(Pane& pane)
{
    std::ranges::stable_sort(pane.lines, {}, [&pane](const Line& line) {
        if (line.isEnvelope())
            return std::tuple(false, false, -Extremes::Infinity);
        const Extremes all = line.curve->extremes({0, line.curve->size()});
        const double spread = pane.kind == Pane::Kind::Delta ? all.high - all.low : 0;
        const bool isBackdrop = line.kind == Line::Kind::Replaced || line.kind == Line::Kind::Underlay;
        return std::tuple(!isBackdrop, !line.faded, -spread);
    });
}

QString legendName(const Evaluation& evaluation, const EvaluatedRun& run)
{
    QString name = printable(run.shownName());
    if (!run.run->series(evaluation.options.metric))
        return Tr::tr("%1 (no %2)").arg(name, printable(evaluation.options.metric));
    if (run.role == Role::Repeat)
        return Tr::tr("%1 (repeat)").arg(name);
    // "baseline (baseline)" says nothing, unless another run's name claims the same.
    const auto claims = [](const EvaluatedRun& each) {
        return printable(each.shownName()).contains(u"baseline", Qt::CaseInsensitive);
    };
    const auto misleads = [&](const EvaluatedRun& each) { return each.role != Role::Baseline && claims(each); };
    const bool goesWithoutSaying = name.compare(u"baseline", Qt::CaseInsensitive) == 0
                                   || (claims(run) && std::ranges::none_of(evaluation.runs, misleads));
    if (run.role == Role::Baseline && evaluation.runs.size() > 1 && !goesWithoutSaying)
        return Tr::tr("%1 (baseline)").arg(name);
    return name;
}

std::vector<LegendEntry> legendOf(const Scene& scene, const std::set<RunId>& enveloped)
{
    using Kind = LegendEntry::Kind;
    const Evaluation& evaluation = *scene.evaluation;
    std::vector<LegendEntry> entries;
    std::set<int> colours; // repeats share one, which the pair in focus explains
    for (const bool inFocus : {true, false}) {
        for (const EvaluatedRun& run : evaluation.runs) {
            if (run.shown && !enveloped.contains(run.id) && scene.isInFocusedGroup(run) == inFocus
                && (colours.insert(run.colourSlot).second || inFocus))
                entries.push_back({Kind::Run, legendName(evaluation, run), styleOf(evaluation, run)});
        }
    }
    if (!enveloped.empty())
        entries.push_back({Kind::Noise, Tr::tr("range of %1 other runs").arg(enveloped.size())});
    const auto& lines = scene.panes.front().lines;
    if (enveloped.empty() && std::ranges::any_of(lines, &Line::isEnvelope))
        entries.push_back({Kind::Noise, Tr::tr("range of repeats")});
    if (const Line* found = findIn(lines, Line::Kind::Replaced, &Line::kind))
        entries.push_back({Kind::Replaced, Tr::tr("replaced by a restart"), found->style});

    const Pane* delta = scene.deltaPane();
    if (!delta)
        return entries;
    if (std::ranges::count(delta->bands, Band::Kind::Tolerance, &Band::kind) > 0)
        entries.push_back({Kind::Tolerance, Tr::tr("tolerance")});
    std::size_t repeats = 0;
    for (const EvaluatedRun* run : shownCandidates(evaluation))
        repeats = std::max(repeats, run->comparison->noise ? run->comparison->noise->repeats : 0);
    if (repeats > 0) {
        entries.push_back({Kind::Noise, repeats == 1 ? Tr::tr("noise floor (1 repeat)")
                                                     : Tr::tr("noise floor (%1 repeats)").arg(repeats)});
    }
    if (std::ranges::any_of(delta->lines, [](const Line& line) { return line.outliers != nullptr; }))
        entries.push_back({Kind::Outlier, Tr::tr("outlier")});
    if (scene.view.trend != Trend::None) {
        entries.push_back(
            {Kind::Trend, scene.view.trend == Trend::Smoothed ? Tr::tr("smoothed Δ") : Tr::tr("block means of Δ")});
        entries.push_back({Kind::Mean, Tr::tr("window mean")});
    } else if (std::ranges::count(delta->lines, Line::Kind::Summary, &Line::kind) > 0) {
        const auto isOverWindows = [](const EvaluatedRun* run) { return windowCheckOf(*run->comparison) != nullptr; };
        const bool areMeans = std::ranges::any_of(shownCandidates(evaluation), isOverWindows);
        entries.push_back({Kind::Trend, areMeans ? Tr::tr("window mean") : Tr::tr("smoothed Δ")});
    }
    return entries;
}

} // namespace

const EvaluatedRun* Scene::focusedRun() const
{
    const EvaluatedRun* run = view.focus ? evaluation->find(*view.focus) : nullptr;
    return run && run->shown ? run : nullptr;
}

bool Scene::isInFocusedGroup(const EvaluatedRun& run) const
{
    const EvaluatedRun* focus = focusedRun();
    return !focus || run.baseline.value_or(run.id) == focus->baseline.value_or(focus->id);
}

RunStyle styleOf(const Evaluation& evaluation, const EvaluatedRun& run)
{
    return {.colourSlot = run.colourSlot,
            .neutral = run.role == Role::Baseline
                       && (evaluation.runs.size() == 1
                           || std::ranges::count(evaluation.runs, run.id, &EvaluatedRun::baseline) > 0)};
}

double suitableSmoothing(const Evaluation& evaluation)
{
    const auto needsIt = [&](const EvaluatedRun& run) {
        const Series* series = run.shown ? run.run->series(evaluation.options.metric) : nullptr;
        return series && isNoisy(series->values);
    };
    return std::ranges::any_of(evaluation.runs, needsIt) ? ReadableSmoothing : 0;
}

std::vector<const EvaluatedRun*> shownRuns(const Evaluation& evaluation)
{
    std::vector<const EvaluatedRun*> runs;
    for (const EvaluatedRun& run : evaluation.runs) {
        if (run.shown)
            runs.push_back(&run);
    }
    return runs;
}

std::vector<const EvaluatedRun*> shownCandidates(const Evaluation& evaluation)
{
    return filtered(shownRuns(evaluation),
                    [](auto* run) { return run->role == Role::Candidate && run->comparison && run->baseline; });
}

ScenePtr buildScene(EvaluationPtr evaluation, const ViewOptions& view, const Scene* previous, std::stop_token stop)
{
    auto scene = std::make_shared<Scene>();
    scene->evaluation = evaluation ? std::move(evaluation) : std::make_shared<const Evaluation>();
    scene->view = view;
    scene->smoothing = view.smoothing ? *view.smoothing : suitableSmoothing(*scene->evaluation);
    findRanges(*scene);

    SceneDraft draft{*scene, previous, stop, envelopedRuns(*scene)};
    scene->panes.push_back(valuesPane(draft, draft.evaluation().options.metric, Pane::Kind::Values));
    if (draft.enveloped.empty())
        addRepeatBands(*scene, scene->panes.front());
    for (const std::string& metric : view.extraMetrics) {
        if (std::ranges::count(scene->panes, metric, &Pane::metric) > 0)
            continue;
        if (Pane pane = valuesPane(draft, metric, Pane::Kind::Extra); !pane.lines.empty())
            scene->panes.push_back(std::move(pane));
    }
    if (!shownCandidates(draft.evaluation()).empty())
        scene->panes.push_back(deltaPane(draft));
    if (stop.stop_requested())
        return nullptr;

    std::ranges::for_each(scene->panes, stackLines);
    scene->legend = legendOf(*scene, draft.enveloped);
    pinAnnotations(*scene, scene->evaluation->notes.annotations);
    return scene;
}

} // namespace lockstep
