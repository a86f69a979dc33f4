#include "models/document/tables/RunColumns.h"

#include "models/analysis/Band.h"
#include "models/analysis/Comparability.h"
#include "models/analysis/time/Devices.h"
#include "models/document/Cell.h"
#include "models/document/tables/DoubtMarks.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/PerformanceText.h"
#include "models/text/Tr.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

namespace lockstep {

namespace {

Cell runNameCell(const EvaluatedRun& run)
{
    Cell cell{.text = printable(run.shownName()), .tone = run.shown ? Tone::Normal : Tone::Dim};
    cell.toolTip = printable(run.run->name);
    if (!run.run->sources.empty())
        cell.toolTip += '\n' + printable(run.run->sources.front().displayPath());
    cell.toolTip += '\n' + Tr::tr("Read as %1").arg(printable(run.run->format));
    if (run.shift != 0)
        cell.note = Tr::tr("shifted %1").arg(signedText(run.shift));
    return cell;
}

Cell worstCell(const EvaluatedRun& run)
{
    const auto worst = run.comparison ? worstPointOf(*run.comparison) : std::nullopt;
    if (!worst)
        return {};
    const DeltaAt& point = *worst;
    return {.text = signedText(point.delta),
            .note = point.delta == 0 ? QString() : '@' + stepText(point.step),
            .toolTip = Tr::tr("%1 at step %2").arg(deltaText(point.delta, point.relative), stepText(point.step)),
            .number = std::abs(point.delta)};
}

Cell outlierCell(const EvaluatedRun& run)
{
    const Comparison* result = run.comparison.get();
    if (!result || result->judged.empty() || (!result->band && result->outliers.empty()))
        return {};
    const auto count = static_cast<double>(result->outliers.size());
    return {.text = countText(count),
            .note = "/ " + countText(static_cast<double>(result->judged.size())),
            .toolTip = outlierCountText(*result),
            .number = count};
}

Cell finalValueCell(const EvaluatedRun& run)
{
    if (!run.finalValue)
        return {};
    return {.text = numberText(*run.finalValue, 5),
            .number = run.finalValue,
            .tone = std::isfinite(*run.finalValue) ? Tone::Normal : Tone::Bad};
}

Cell stepTimeCell(const EvaluatedRun& run)
{
    const auto& times = run.performance.stepTime;
    if (!times)
        return {};
    Cell cell = measureCell(times->meanMs);
    QStringList lines;
    for (const auto& [pattern, value] : {std::pair(Tr::tr("Median %1 ms"), times->medianMs),
                                         {Tr::tr("p95 %1 ms"), times->p95Ms},
                                         {Tr::tr("Spread %1 ms"), times->spreadMs}}) {
        if (value)
            lines << pattern.arg(measureText(*value));
    }
    if (run.performance.shortWarmup)
        lines << Tr::tr("The run is short, so only its first records count as warm-up.");
    cell.toolTip = (lines + timingCaveats(run.performance)).join('\n');
    return cell;
}

Cell markCost(Cell cell, const EvaluatedRun& run)
{
    if (!cell.number || !run.comparison || run.comparison->costSettings.empty())
        return cell;
    const QString caveat = Tr::tr("not like for like: %1").arg(settingLabels(run.comparison->costSettings));
    cell.note = CostMark;
    cell.copyText = QString("%1 (%2)").arg(numberText(*cell.number, 6), caveat);
    cell.toolTip = (cell.toolTip + "\n† " + caveat).trimmed();
    return cell;
}

Cell speedupCell(const EvaluatedRun& run)
{
    if (!run.comparison || !run.comparison->speedup.overall)
        return {};
    const Speedup& ratios = run.comparison->speedup;
    Cell cell = ratioCell(ratios.overall);
    cell.toolTip = speedupLines(ratios).join('\n');
    cell.tone = ratios.overallDetail.isNoRealDifference() ? Tone::Dim : Tone::Normal;
    return markCost(cell, run);
}

std::vector<RunColumn> speedColumns(const Evaluation& evaluation)
{
    using enum Priority;
    const auto rate = [](std::optional<double> Performance::* member) {
        return [member](const EvaluatedRun& run) { return measureCell(run.performance.*member); };
    };
    const auto ratio = [](std::optional<double> Speedup::* member, bool applies) {
        return [=](const EvaluatedRun& run) {
            return applies && run.comparison ? markCost(ratioCell(run.comparison->speedup.*member), run) : Cell();
        };
    };
    const auto median = [](const EvaluatedRun& run) {
        return run.performance.stepTime ? measureCell(run.performance.stepTime->medianMs) : Cell();
    };
    const auto memory = [](const EvaluatedRun& run) { return markCost(measureCell(run.peakMemoryMib), run); };
    const QString kind = evaluation.memoryKind ? memoryKindText(*evaluation.memoryKind) : QString();
    const bool hasWindow = evaluation.options.window.isGiven();
    const bool needsAllTokens = std::ranges::any_of(evaluation.runs, [](const EvaluatedRun& run) {
        return run.performance.tokensPerS && !run.performance.samplesPerS && !run.performance.tokensPerSPerDevice;
    });
    return {
        {{"step-time", Tr::tr("Step ms"), true, Terminal, Tr::tr("Mean step time after warm-up"),
          Tr::tr("Step time\nmean, ms")},
         stepTimeCell},
        {{"median", Tr::tr("Step time\nmedian, ms"), true, Extra}, median},
        {{"samples", Tr::tr("Samples/s"), true, Terminal, Tr::tr("Of the whole job"), Tr::tr("Throughput\nsamples/s")},
         rate(&Performance::samplesPerS)},
        {{"tokens", Tr::tr("Tokens/s/device"), true, Page, Tr::tr("Tokens a second on each device"),
          Tr::tr("Tokens/s\nper device")},
         rate(&Performance::tokensPerSPerDevice)},
        {{"all-tokens", Tr::tr("Tokens/s"), true, needsAllTokens ? Terminal : Extra, Tr::tr("Of the whole job"),
          Tr::tr("Throughput\ntokens/s")},
         rate(&Performance::tokensPerS)},
        {{"memory", Tr::tr("Peak MiB (%1)").arg(kind), true, Terminal, Tr::tr("The peak over ranks and steps"),
          Tr::tr("Peak memory\n%1, MiB").arg(kind)},
         memory},
        {{"speedup", Tr::tr("Speedup"), true, Terminal,
          Tr::tr("Above 1 when the run is faster than its baseline. † marks a setting that differs and changes cost."),
          hasWindow ? Tr::tr("Speedup\nwhole run") : QString()},
         speedupCell},
        {{"window-speedup", Tr::tr("Speedup\nin window"), true, Extra}, ratio(&Speedup::window, hasWindow)},
        {{"device-speedup", Tr::tr("Per device"), true, Terminal, {}, Tr::tr("Speedup\nper device")},
         ratio(&Speedup::perDevice, true)},
    };
}

/// Blank with one baseline, which needs no naming.
RunColumn baselineColumn(const Evaluation& evaluation)
{
    std::set<RunId> used;
    for (const EvaluatedRun& run : evaluation.runs)
        used.insert(run.baseline.value_or(run.id));
    const auto cell = [&evaluation, areSeveral = used.size() > 1](const EvaluatedRun& run) {
        const EvaluatedRun* other = areSeveral && run.baseline ? evaluation.find(*run.baseline) : nullptr;
        if (!other)
            return Cell{};
        const QString name = printable(other->shownName());
        if (run.misfit)
            return Cell{.text = name,
                        .note = Tr::tr("other settings"),
                        .toolTip = sentence(*run.misfit),
                        .tone = Tone::Caution};
        return Cell{.text = name, .toolTip = name};
    };
    return {{"baseline", Tr::tr("Baseline"), false, Priority::Window, Tr::tr("The run that this one is held against"),
             Tr::tr("Against")},
            cell};
}

RunColumn settingColumn(const Evaluation& evaluation, const std::string& key)
{
    const bool isNumeric = std::ranges::all_of(evaluation.runs, [&](const EvaluatedRun& run) {
        return !run.run->config.find(key) || run.run->config.number(key);
    });
    const auto cell = [key](const EvaluatedRun& run) {
        const Setting* value = run.run->config.find(key);
        if (!value)
            return Cell{};
        const QString text = printable(value->text);
        return Cell{.text = text,
                    .toolTip = Tr::tr("%1\nOrigin: %2").arg(text, originText(value->origin)),
                    .number = value->number};
    };
    return {
        {"setting." + printable(key), settingLabel(key), isNumeric, Priority::Window, settingClassText(classOf(key))},
        cell};
}

} // namespace

std::vector<RunColumn> runColumns(const Evaluation& evaluation)
{
    using enum Priority;
    const auto comparable = [](const EvaluatedRun& run) {
        return run.comparison ? comparableCell(*run.comparison) : Cell();
    };
    std::vector<RunColumn> columns{
        {{"run", Tr::tr("Run"), false, Terminal, Tr::tr("Click a run's colour to show or hide its curve")},
         runNameCell},
        {{"verdict", Tr::tr("Verdict"), false, Terminal, ruleText(evaluation.options)}, runVerdictCell},
        {{"decision", Tr::tr("Decision"), false, Page, Tr::tr("The reviewer's. It never changes the verdict."),
          Tr::tr("Reviewer's\ndecision")},
         decisionCell},
        {{"health", Tr::tr("Health"), false, Terminal, Tr::tr("How the run ended")}, healthCell},
        {{"comparable", Tr::tr("Comparable"), false, Terminal, Tr::tr("Whether the settings allow a fair comparison")},
         comparable},
        {{"worst", Tr::tr("Worst Δ"), true, Terminal,
          Tr::tr("The difference that lies furthest out for its limit, and its step"), Tr::tr("Worst Δ\nat step")},
         worstCell},
        {{"outliers", Tr::tr("Outliers"), true, Terminal, Tr::tr("Points outside the tolerance, of those judged"),
          Tr::tr("Points\noutside")},
         outlierCell},
        {{"final", Tr::tr("Final %1").arg(printable(evaluation.options.metric)), true, Terminal,
          Tr::tr("The last value that the run logged")},
         finalValueCell},
    };
    std::ranges::move(speedColumns(evaluation), std::back_inserter(columns));
    for (RunColumn& column : columns)
        column = withDoubtMarks(std::move(column), evaluation);
    std::ranges::move(markerColumns(evaluation), std::back_inserter(columns));
    columns.push_back(baselineColumn(evaluation));
    for (const std::string& key : evaluation.differingSettings)
        columns.push_back(settingColumn(evaluation, key));
    return columns;
}

std::vector<RunColumn> runColumns(const Evaluation& evaluation, const QStringList& ids)
{
    std::vector<RunColumn> columns = runColumns(evaluation);
    std::erase_if(columns, [&](const RunColumn& column) { return !ids.contains(column.id); });
    std::ranges::sort(columns, {}, [&](const RunColumn& column) { return ids.indexOf(column.id); });
    return columns;
}

Table printedRunTable(const std::vector<RunColumn>& columns, const RunList& runs)
{
    Table table = tabulate(columns, runs | std::views::transform([](auto* run) -> auto& { return *run; }));
    table.dropEmptyColumns();
    table.useLongTitles();
    for (std::size_t index = 0; index < runs.size(); ++index) {
        Table::Row& row = table.rows[index];
        const auto fill = [&](const QString& id, const QString& text) {
            if (Cell* cell = table.find(row, id); cell && cell->text.isEmpty())
                *cell = dimCell(text);
        };
        fill("step-time", Tr::tr("not logged"));
        fill("memory", runs[index]->run->peakMemoryMib.empty() ? Tr::tr("not logged") : Tr::tr("other kind"));
        fill("speedup", runs[index]->role == Role::Baseline ? Tr::tr("baseline") : Tr::tr("unknown"));
        // In print, colour is kept for what was computed.
        for (const char* id : {"run", "decision"}) {
            if (Cell* cell = table.find(row, id))
                cell->tone = Tone::Normal;
        }
    }
    return table;
}

bool hasSpeedOrMemory(const EvaluatedRun* run)
{
    const Performance& known = run->performance;
    return known.stepTime || known.samplesPerS || known.tokensPerS || known.tokensPerSPerDevice || known.peakMemoryMib
           || (run->comparison && run->comparison->speedup.overall);
}

QStringList profileFootnotes(const Evaluation& evaluation, const RunList& runs)
{
    const auto leavesOutEdges = [&](const EvaluatedRun* run) {
        return run->comparison && edgeCorrection(*evaluation.baselineOf(*run).run, *run->run) != 1;
    };
    if (std::ranges::none_of(runs, leavesOutEdges))
        return {};
    return {Tr::tr("A profile lacks the host's side, so the speedup is not the ratio of these step times: it takes "
                   "each step from its first kernel to its last.")};
}

QStringList speedFootnotes(const Evaluation& evaluation, const RunList& runs)
{
    std::set<std::string> costSettings;
    bool isTimed = false;
    bool hasShortWarmup = false;
    for (const EvaluatedRun* run : runs) {
        isTimed |= run->performance.stepTime && !isTimedByProfile(*run->run);
        hasShortWarmup |= run->performance.stepTime && run->performance.shortWarmup;
        if (run->comparison && (run->comparison->speedup.overall || run->peakMemoryMib))
            costSettings.insert(run->comparison->costSettings.begin(), run->comparison->costSettings.end());
    }

    QStringList notes;
    if (!costSettings.empty()) {
        notes << Tr::tr("%1 Settings that change speed and memory differ from the baseline's: %2.")
                     .arg(CostMark, settingLabels({costSettings.begin(), costSettings.end()}));
    }
    const int warmup = evaluation.options.warmupSteps;
    if (hasShortWarmup)
        notes << Tr::tr("Times are for the whole run, without warm-up; in a short run that is two records.");
    else if (isTimed && warmup > 0)
        notes << Tr::tr("Times are for the whole run, without its first %1 steps.").arg(warmup);
    return notes + profileFootnotes(evaluation, runs);
}

} // namespace lockstep
