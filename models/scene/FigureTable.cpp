#include "models/run/Ranges.h"
#include "models/scene/FigureText.h"

#include "models/analysis/Aligned.h"
#include "models/document/tables/DoubtMarks.h"
#include "models/document/tables/RunColumns.h"
#include "models/scene/Scene.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace lockstep {

namespace {

const Comparison* judged(const EvaluatedRun& run)
{
    return run.role == Role::Candidate ? run.comparison.get() : nullptr;
}

/// The shown runs and their baselines. Of too many, those that don't pass are kept.
std::pair<RunList, std::size_t> listedRuns(const Evaluation& evaluation)
{
    constexpr std::size_t MostRows = 60;
    std::set<RunId> baselines;
    for (const EvaluatedRun* run : shownCandidates(evaluation))
        baselines.insert(*run->baseline);
    RunList runs;
    for (const EvaluatedRun& run : evaluation.runs) {
        if (run.shown || baselines.contains(run.id))
            runs.push_back(&run);
    }
    const std::size_t all = runs.size();
    std::ranges::stable_partition(runs,
                                  [](auto* run) { return !judged(*run) || judged(*run)->verdict != Verdict::Pass; });
    runs.resize(std::min(all, MostRows));
    std::ranges::sort(runs);
    return {runs, all - runs.size()};
}

std::vector<RunColumn> verdictColumns(const Scene& scene, const RunList& runs)
{
    QStringList ids{"run", "baseline", "verdict", "decision", "comparable", "outliers", "worst"};
    if (std::ranges::none_of(runs, [](auto* run) { return judged(*run) && judged(*run)->comparable.has_value(); }))
        ids.removeOne("comparable");
    const auto meanDelta = [&delta = *scene.deltaPane()](const EvaluatedRun& run) {
        const Level* mean = findIn(delta.levels, run.id, &Level::run);
        return mean ? Cell{delta.percent ? signedPercentText(mean->value) : signedText(mean->value)} : Cell();
    };
    std::vector<RunColumn> columns = runColumns(*scene.evaluation, ids);
    columns.push_back({{"mean-delta", Tr::tr("Mean Δ\nin window"), true}, meanDelta});
    return columns;
}

/// The last value in the window. Its step is in the heading if the runs share it, else beside each value.
RunColumn lastValueColumn(const Scene& scene, const RunList& runs)
{
    const std::string& metric = scene.evaluation->options.metric;
    const auto lastOf = [&scene, &metric](const EvaluatedRun& run) -> std::optional<std::pair<Step, double>> {
        const Series* series = run.run->series(metric);
        const IndexRange inside = series ? indicesIn(series->steps, scene.window.value_or(scene.extent)) : IndexRange();
        if (inside.empty())
            return std::nullopt;
        return std::pair(series->steps[inside.end - 1], series->values[inside.end - 1]);
    };
    std::set<Step> steps;
    for (const EvaluatedRun* run : runs) {
        if (const auto last = lastOf(*run))
            steps.insert(last->first);
    }
    const QString heading = steps.size() == 1
                                ? Tr::tr("%1\nat step %2").arg(printable(metric), stepText(*steps.begin()))
                                : Tr::tr("Last %1\nat step").arg(printable(metric));
    const auto cell = [lastOf, isShared = steps.size() == 1](const EvaluatedRun& run) {
        const auto last = lastOf(run);
        if (!last)
            return Cell();
        const double size = std::abs(last->second);
        const QString value =
            size >= 0.1 && size < 100 ? QString::number(last->second, 'f', 4) : numberText(last->second);
        return Cell{.text = value, .note = isShared ? QString() : '@' + stepText(last->first), .number = last->second};
    };
    return {{"last", heading, true}, cell};
}

/// Stands for the columns that are left out.
QString unknownsText(const RunList& runs)
{
    QStringList unknown;
    const auto require = [&](const QString& name, auto isKnown) {
        if (std::ranges::none_of(runs, isKnown))
            unknown << name;
    };
    require(Tr::tr("step time"), [](auto* run) { return run->performance.stepTime.has_value(); });
    require(Tr::tr("throughput"), [](auto* run) {
        const Performance& known = run->performance;
        return known.samplesPerS || known.tokensPerS || known.tokensPerSPerDevice;
    });
    require(Tr::tr("peak memory"), [](auto* run) { return run->peakMemoryMib || !run->run->peakMemoryMib.empty(); });
    if (std::ranges::any_of(runs, [](auto* run) { return judged(*run) != nullptr; }))
        require(Tr::tr("speedup"), [](auto* run) { return run->comparison && run->comparison->speedup.overall; });
    return unknown.isEmpty() ? QString() : Tr::tr("Not known for any run: %1.").arg(listed(unknown));
}

} // namespace

Table runTableOf(const Scene& scene)
{
    const Evaluation& evaluation = *scene.evaluation;
    const auto [runs, leftOut] = listedRuns(evaluation);
    // With one candidate the heading has its verdict, which leaves room for more of its speed.
    const bool hasSeveral = shownCandidates(evaluation).size() > 1;
    std::vector<RunColumn> columns = hasSeveral ? verdictColumns(scene, runs) : runColumns(evaluation, {"run"});
    columns.push_back(withDoubtMarks(lastValueColumn(scene, runs), evaluation));
    std::ranges::move(runColumns(evaluation, {"step-time", "median", "samples", "tokens", "all-tokens", "memory",
                                              "speedup", "window-speedup", "device-speedup"}),
                      std::back_inserter(columns));

    Table table = printedRunTable(columns, runs);
    if (table.has("samples") || table.has("tokens"))
        table.dropColumn("all-tokens");
    if (hasSeveral)
        table.dropColumn("median");
    if (hasSeveral && table.has("samples"))
        table.dropColumn("tokens");
    if (leftOut > 0)
        table.footnotes << Tr::tr("and %1 more").arg(leftOut);
    return table;
}

QStringList footnotesOf(const Scene& scene)
{
    const RunList runs = listedRuns(*scene.evaluation).first;
    if (std::ranges::none_of(runs, hasSpeedOrMemory))
        return doubtFootnotes(runs) << Tr::tr("Step time, throughput and memory are not logged.");
    QStringList notes = doubtFootnotes(runs) + speedFootnotes(*scene.evaluation, runs);
    if (const QString unknowns = unknownsText(runs); !unknowns.isEmpty())
        notes << unknowns;
    return notes;
}

} // namespace lockstep
