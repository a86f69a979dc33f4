#include "models/tables/RunColumns.h"

#include "models/analysis/integrity/Integrity.h"
#include "models/review/ReviewText.h"
#include "models/tables/Decisions.h"
#include "models/tables/StatusColumns.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/PerformanceText.h"

#include <QCoreApplication>

namespace lockstep {
namespace {

class RunColumns {
    Q_DECLARE_TR_FUNCTIONS(RunColumns)

public:
    static std::vector<RunColumn> judgement(const Evaluation& evaluation)
    {
        const QString metric = printable(evaluation.options.metric);
        return {
            {"run", tr("Run"), tr("Click a run's colour to show or hide its curve"), false, name},
            {"verdict", tr("Verdict"), ruleText(evaluation.options), false, verdict},
            {"comparable", tr("Comparable"), tr("Whether the settings allow a fair comparison"), false, comparable},
            {"worst", tr("Max |Δ|"), tr("The largest difference in the window, and its step"), true, worst},
            {"outliers", tr("Outliers"), tr("Points outside the tolerance, of those judged"), true, outliers},
            {"final", tr("Final %1").arg(metric), tr("The last value that the run logged"), true, finalValue},
        };
    }

    static std::vector<RunColumn> speed(const Evaluation& evaluation)
    {
        const auto rate = [](std::optional<double> Performance::* member) {
            return [member](const EvaluatedRun& run) { return measure(run.performance.*member); };
        };
        const QString kind = evaluation.memoryKind ? memoryKindText(*evaluation.memoryKind) : QString();
        const auto memory = [](const EvaluatedRun& run) { return markCost(measure(run.peakMemoryMib), run); };
        return {
            {"step-time", tr("Step ms"), tr("Mean step time after warm-up"), true, stepTime},
            {"samples", tr("Samples/s"), tr("Of the whole job"), true, rate(&Performance::samplesPerS)},
            {"tokens", tr("Tokens/s/device"), tr("Tokens a second on each device"), true,
             rate(&Performance::tokensPerSPerDevice)},
            {"memory", tr("Peak MiB (%1)").arg(kind), tr("The peak over ranks and steps"), true, memory},
            {"speedup", tr("Speedup"),
             tr("Above 1 when the run is faster than its baseline. * marks a setting that differs and changes cost."),
             true, speedup},
        };
    }

    /// Blank with one baseline, which needs no naming.
    static RunColumn baseline(const Evaluation& evaluation)
    {
        std::set<RunId> used;
        for (const EvaluatedRun& run : evaluation.runs)
            used.insert(run.baseline.value_or(run.id));
        const auto cell = [&evaluation, areSeveral = used.size() > 1](const EvaluatedRun& run) {
            const EvaluatedRun* other = areSeveral && run.baseline ? evaluation.find(*run.baseline) : nullptr;
            if (!other)
                return Cell{};
            const QString name = printable(other->run->name);
            if (run.misfit)
                return Cell{.text = name,
                            .note = run.isUnmatched ? tr("none suits") : tr("other settings"),
                            .toolTip = sentence(*run.misfit),
                            .tone = Tone::Caution};
            return Cell{.text = name, .toolTip = name};
        };
        return {"baseline", tr("Baseline"), tr("The run that this one is held against"), false, cell};
    }

    static RunColumn setting(const Evaluation& evaluation, const std::string& key)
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
                        .toolTip = tr("%1\nOrigin: %2").arg(text, originText(value->origin)),
                        .number = value->number};
        };
        return {"setting." + printable(key), settingLabel(key), settingClassText(classOf(key)), isNumeric, cell};
    }

private:
    static Cell name(const EvaluatedRun& run)
    {
        Cell cell{.text = printable(run.run->name), .tone = run.shown ? Tone::Normal : Tone::Dim};
        cell.toolTip = cell.text;
        if (!run.run->sources.empty())
            cell.toolTip += '\n' + printable(run.run->sources.front().displayPath());
        cell.toolTip += '\n' + tr("Read as %1").arg(printable(run.run->format));
        if (run.shift != 0)
            cell.note = tr("shifted %1").arg(signedText(run.shift));
        return cell;
    }

    static Cell verdict(const EvaluatedRun& run)
    {
        if (!run.comparison)
            return {.text = run.role == Role::Baseline ? tr("baseline") : tr("no baseline"), .tone = Tone::Dim};
        if (run.role == Role::Repeat)
            return {.text = tr("repeat"), .toolTip = tr("Another run of the baseline"), .tone = Tone::Dim};
        const Comparison& result = *run.comparison;
        Cell cell{.text = verdictLabel(result.verdict),
                  .toolTip = result.findings.empty() ? QString() : sentence(result.findings.front().message),
                  .copyText = verdictText(result.verdict),
                  .tone = toneOf(result.verdict)};
        QStringList doubts;
        for (const Finding& finding : result.findings) {
            if (concernsIntegrity(finding))
                doubts << sentence(finding.message);
        }
        const auto warning = std::ranges::find(result.findings, Severity::Warning, &Finding::severity);
        if (result.verdict == Verdict::Pass && warning != result.findings.end()) {
            cell.note = tr("see warning");
            cell.toolTip = sentence(warning->message);
        }
        if (doubts.isEmpty())
            return cell;
        if (result.verdict == Verdict::Pass)
            cell.tone = Tone::Caution;
        else if (!doubts.contains(cell.toolTip))
            doubts.prepend(cell.toolTip);
        cell.note = tr("check integrity");
        cell.toolTip = doubts.join('\n');
        cell.copyText = QString("%1 (%2)").arg(cell.copyText, cell.note);
        return cell;
    }

    static Cell comparable(const EvaluatedRun& run)
    {
        if (!run.comparison)
            return {};
        const std::optional<bool> fair = run.comparison->comparable;
        if (!fair)
            return {.text = comparableText(fair), .toolTip = tr("No settings are known"), .tone = Tone::Dim};
        return {.text = comparableText(fair), .tone = *fair ? Tone::Normal : Tone::Caution};
    }

    static Cell worst(const EvaluatedRun& run)
    {
        if (!run.comparison || !run.comparison->worst)
            return {};
        const DeltaAt& point = *run.comparison->worst;
        return {.text = numberText(std::abs(point.delta), 3),
                .note = point.delta == 0 ? QString() : '@' + stepText(point.step),
                .toolTip = tr("%1 (%2) at step %3")
                               .arg(signedText(point.delta), signedPercentText(point.relative), stepText(point.step)),
                .number = std::abs(point.delta)};
    }

    static Cell outliers(const EvaluatedRun& run)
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

    static Cell finalValue(const EvaluatedRun& run)
    {
        if (!run.finalValue)
            return {};
        return {.text = numberText(*run.finalValue, 5),
                .number = run.finalValue,
                .tone = std::isfinite(*run.finalValue) ? Tone::Normal : Tone::Bad};
    }

    static Cell measure(std::optional<double> value)
    {
        return value ? Cell{.text = measureText(*value), .number = value} : Cell{};
    }

    static Cell stepTime(const EvaluatedRun& run)
    {
        const auto& times = run.performance.stepTime;
        if (!times)
            return {};
        Cell cell = measure(times->meanMs);
        QStringList lines;
        for (const auto& [pattern, value] : {std::pair(tr("Median %1 ms"), times->medianMs),
                                             {tr("p95 %1 ms"), times->p95Ms},
                                             {tr("Spread %1 ms"), times->spreadMs}}) {
            if (value)
                lines << pattern.arg(measureText(*value));
        }
        if (run.performance.shortWarmup)
            lines << tr("The run is short, so only its first records count as warm-up.");
        cell.toolTip = (lines + timingCaveats(run.performance)).join('\n');
        return cell;
    }

    static Cell speedup(const EvaluatedRun& run)
    {
        if (!run.comparison || !run.comparison->speedup.overall)
            return {};
        const Speedup& ratios = run.comparison->speedup;
        return markCost({.text = ratioText(*ratios.overall),
                         .toolTip = speedupLines(ratios).join('\n'),
                         .number = ratios.overall,
                         .tone = ratios.overallDetail.isNoRealDifference() ? Tone::Dim : Tone::Normal},
                        run);
    }

    static Cell markCost(Cell cell, const EvaluatedRun& run)
    {
        if (!cell.number || !run.comparison || run.comparison->costSettings.empty())
            return cell;
        const QString caveat = tr("not like for like: %1").arg(settingLabels(run.comparison->costSettings));
        cell.note = "*";
        cell.copyText = QString("%1 (%2)").arg(numberText(*cell.number, 6), caveat);
        cell.toolTip = (cell.toolTip + "\n* " + caveat).trimmed();
        return cell;
    }
};

} // namespace

std::vector<RunColumn> runColumns(const Evaluation& evaluation)
{
    std::vector<RunColumn> columns = RunColumns::judgement(evaluation);
    columns.insert(columns.begin() + 2, {decisionColumn(), healthColumn(evaluation)});
    std::ranges::move(RunColumns::speed(evaluation), std::back_inserter(columns));
    std::ranges::move(markerColumns(evaluation), std::back_inserter(columns));
    columns.push_back(RunColumns::baseline(evaluation));
    for (const std::string& key : evaluation.differingSettings)
        columns.push_back(RunColumns::setting(evaluation, key));
    std::erase_if(columns, [&](const RunColumn& column) {
        return column.id != "run" && std::ranges::all_of(evaluation.runs, [&](const EvaluatedRun& run) {
                   return column.cell(run).text.isEmpty();
               });
    });
    return columns;
}

} // namespace lockstep
