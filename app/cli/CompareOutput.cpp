#include "app/cli/CompareOutput.h"

#include "app/cli/FindingsOutput.h"
#include "app/cli/OutputsText.h"
#include "app/cli/ReviewOutput.h"
#include "app/cli/ServingOutput.h"
#include "app/cli/SpeedOutput.h"
#include "app/cli/Terminal.h"
#include "app/cli/VerdictOutput.h"
#include "models/review/ReviewText.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/PerformanceText.h"
#include "models/text/Tr.h"

#include <algorithm>

namespace lockstep {
namespace {

QString measureOrBlank(std::optional<double> value)
{
    return value ? measureText(*value) : QString();
}

QString verdictCell(const EvaluatedRun& run)
{
    if (!run.comparison)
        return Tr::tr("baseline");
    if (run.role == Role::Repeat)
        return Tr::tr("repeat");
    return verdictLabel(run.comparison->verdict);
}

QStringList rowOf(const EvaluatedRun& run)
{
    const Comparison* comparison = run.comparison.get();
    const QString mark = comparison && !comparison->costSettings.empty() ? "*" : "";
    QStringList cells{printable(run.run->name), verdictCell(run)};
    cells << (comparison ? comparableText(comparison->comparable) : QString());
    cells << (comparison && comparison->worst ? numberText(std::abs(comparison->worst->delta), 3) : QString());
    cells << (comparison && comparison->band
                  ? countText(comparison->outliers.size()) + " / " + countText(comparison->judged.size())
                  : QString());
    cells << (run.finalValue ? numberText(*run.finalValue, 5) : QString());
    cells << (run.performance.stepTime ? measureText(run.performance.stepTime->meanMs) : QString());
    cells << measureOrBlank(run.performance.samplesPerS);
    cells << (run.peakMemoryMib ? measureText(*run.peakMemoryMib) + mark : QString());
    cells << (comparison && comparison->speedup.overall ? ratioText(*comparison->speedup.overall) + mark : QString());
    cells << (comparison && comparison->speedup.perDevice ? ratioText(*comparison->speedup.perDevice) : QString());
    const RunHealth health = healthOf(*run.run);
    return cells << (health.isWell() ? QString() : healthText(health.state)) << markerParts(*run.run).join(", ");
}

void printTable(const Evaluation& evaluation)
{
    TerminalTable table;
    for (const QString& heading : {Tr::tr("Run"), Tr::tr("Verdict"), Tr::tr("Comparable")})
        table.addColumn(heading, TerminalTable::Align::Left);
    const QString kind = evaluation.memoryKind ? memoryKindText(*evaluation.memoryKind) : QString();
    for (const QString& heading :
         {Tr::tr("Max |Δ|"), Tr::tr("Outliers"), Tr::tr("Final %1").arg(printable(evaluation.options.metric)),
          Tr::tr("Step ms"), Tr::tr("Samples/s"), Tr::tr("MiB %1").arg(kind), Tr::tr("Speedup"), Tr::tr("Per device")})
        table.addColumn(heading);
    for (const QString& heading : {Tr::tr("Health"), Tr::tr("Modes")})
        table.addColumn(heading, TerminalTable::Align::Left);
    bool isMarked = false;
    for (const EvaluatedRun& run : evaluation.runs) {
        const QStringList row = rowOf(run);
        isMarked = isMarked || !row.mid(1).filter("*").isEmpty();
        table.addRow(row);
    }
    table.print();
    if (isMarked)
        printLine(Tr::tr("* Settings that change speed and memory differ from the baseline's."));
    if (std::ranges::any_of(evaluation.runs, [](const EvaluatedRun& run) { return run.performance.shortWarmup; }))
        printLine(Tr::tr("In runs too short for a full warm-up, only the first two records are left out of timings."));
}

void printComparison(const EvaluatedRun& run, const Evaluation& evaluation)
{
    const Comparison& comparison = *run.comparison;
    const QString baseline = printable(evaluation.find(*run.baseline)->run->name);
    printLine();
    printLine(Tr::tr("%1  %2 against %3").arg(verdictCell(run), printable(run.run->name), baseline));
    for (const CheckResult& result : comparison.checks) {
        if (result.outcome == CheckResult::Outcome::NotApplicable)
            continue;
        QString line = Tr::tr("%1: %2").arg(outcomeText(result.outcome), checkText(result.check));
        if (result.range)
            line = Tr::tr("%1, steps %2").arg(line, rangeText(*result.range));
        if (const QString measured = measuredText(result); !measured.isEmpty())
            line = Tr::tr("%1: %2").arg(line, measured);
        printWrapped("  ", line);
    }
    printSpeed(run, *evaluation.find(*run.baseline)->run);
    printDecision(run);
    printFindings(comparison.findings, *run.run);
    printFindings(run.run->findings, *run.run, printable(run.run->name));
}

} // namespace

void printRuleHeading(const CompareOptions& options)
{
    printWrapped({}, Tr::tr("Metric: %1. Rule (%2): %3.")
                         .arg(printable(options.metric), printable(options.rule.name), ruleText(options)));
    printLine();
}

static void printRuns(const Evaluation& evaluation)
{
    printRuleHeading(evaluation.options);
    printTable(evaluation);
    printChecklists(evaluation);
    for (const EvaluatedRun& run : evaluation.runs) {
        if (run.role == Role::Candidate) {
            printComparison(run, evaluation);
        } else if (!run.run->findings.empty()) {
            printLine();
            printLine(verdictCell(run) + "  " + printable(run.run->name));
            printFindings(run.run->findings, *run.run);
        }
    }
}

void printEvaluation(const Evaluation& evaluation)
{
    if (!evaluation.runs.empty())
        printRuns(evaluation);
    printServing(evaluation);
    if (evaluation.outputs) {
        if (evaluation.entries.size() > evaluation.outputSets.size())
            printLine();
        printOutputs(*evaluation.outputs, evaluation.outputsVerdict);
    }
    printVerdict(evaluation);
}

} // namespace lockstep
