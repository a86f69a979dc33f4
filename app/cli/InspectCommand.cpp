#include "app/cli/Commands.h"
#include "app/cli/FindingsOutput.h"
#include "app/cli/Inputs.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/OutputsText.h"
#include "app/cli/SpeedOutput.h"
#include "app/cli/Terminal.h"
#include "models/analysis/SeriesSummary.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/PerformanceText.h"
#include "models/text/Phrases.h"
#include "models/text/ServingText.h"
#include "models/text/Tr.h"

namespace lockstep {
namespace {

void printField(const QString& label, const QStringList& parts)
{
    if (!parts.isEmpty())
        printWrapped(fieldLead(label), joinedClauses(parts));
}

QStringList configParts(const Config& config)
{
    QStringList parts;
    for (const auto& [key, statements] : config.all()) {
        if (!setting::isCommon(key))
            continue;
        QString part = printable(key + '=' + statements.front().text);
        for (const Setting& other : statements) {
            if (!other.sameValue(statements.front()))
                part = Tr::tr("%1 (%2: %3)").arg(part, originText(other.origin), printable(other.text));
        }
        parts << part;
    }
    return parts;
}

QStringList speedParts(const Performance& performance)
{
    QStringList parts;
    const auto add = [&parts](std::optional<double> value, const QString& pattern) {
        if (value)
            parts << pattern.arg(measureText(*value));
    };
    if (const auto& time = performance.stepTime) {
        add(time->meanMs, Tr::tr("%1 ms per step"));
        add(time->medianMs, Tr::tr("median %1"));
        add(time->p95Ms, Tr::tr("p95 %1"));
    }
    add(performance.samplesPerS, Tr::tr("%1 samples/s"));
    add(performance.tokensPerSPerDevice, Tr::tr("%1 tokens/s per device"));
    add(performance.tflopsPerDevice, Tr::tr("%1 TFLOP/s per device"));
    QStringList warmup;
    for (const StepRange range : performance.warmup)
        warmup << rangeText(range);
    if (!warmup.isEmpty())
        parts << Tr::tr("warm-up steps %1 left out").arg(listed(warmup));
    if (performance.shortWarmup)
        parts << Tr::tr("too short a run for a full warm-up");
    if (!performance.stalls.empty())
        parts << stallsText(performance.stalls);
    return parts + timingCaveats(performance);
}

void printMetrics(const Run& run)
{
    TerminalTable table;
    table.addColumn(Tr::tr("Metric"), TerminalTable::Align::Left);
    for (const QString& heading :
         {Tr::tr("Points"), Tr::tr("Not finite"), Tr::tr("Steps"), Tr::tr("First"), Tr::tr("Last")})
        table.addColumn(heading);
    table.addColumn(Tr::tr("Logged as"), TerminalTable::Align::Left);
    const std::vector<SeriesSummary> summaries = summariseAll(run.metrics);
    for (auto next = summaries.begin(); const auto& [name, series] : run.metrics) {
        const SeriesSummary& summary = *next++;
        const bool any = summary.count > 0;
        table.addRow({printable(name), countText(summary.count),
                      summary.count < series.size() ? countText(series.size() - summary.count) : QString(),
                      any ? rangeText(summary.steps) : QString(), any ? numberText(summary.first, 7) : QString(),
                      any ? numberText(summary.last, 7) : QString(),
                      series.sourceKey == name ? QString() : printable(series.sourceKey)});
    }
    if (!run.metrics.empty())
        table.print("  ");
}

void printHead(const ItemInfo& item)
{
    printLine(Tr::tr("%1 (%2)").arg(printable(item.name), printable(item.format)));
    QStringList files;
    for (const Source& source : item.sources)
        files << printable(source.displayPath());
    printField(Tr::tr("Files"), files);
    printField(Tr::tr("Config"), configParts(item.config));
}

void printServing(const Serving& serving)
{
    printHead(serving);
    printField(Tr::tr("Serving"), servingSpeedParts(serving));
    printField(Tr::tr("Requests"), servingWorkloadParts(serving));
    printFindings(serving.findings, serving);
    printLine();
}

void printRun(const Run& run, int warmupSteps)
{
    printHead(run);
    QStringList memory;
    for (const auto& [kind, mib] : run.peakMemoryMib)
        memory << Tr::tr("%1 MiB %2").arg(measureText(mib), memoryKindText(kind));
    printField(Tr::tr("Speed"), speedParts(measurePerformance(run, warmupSteps)));
    printField(Tr::tr("Memory"), memory);
    if (!run.metrics.empty() || run.profiles.empty())
        printField(Tr::tr("Health"), {healthText(healthOf(run).state)});
    printField(Tr::tr("Modes"), markerParts(run));
    printProfiles(run);
    printMetrics(run);
    printFindings(run.findings, run);
    printLine();
}

} // namespace

ExitStatus inspectCommand(const Arguments& arguments)
{
    const int warmup = arguments.warmup.value_or(DefaultWarmupSteps);
    Inputs inputs(arguments, Inputs::Wanted::All);
    inputs.open(arguments.paths);
    if (arguments.json && inputs.state.runs.empty())
        printInspectJson({}, inputs.state.skipped, warmup);
    inputs.applyEdits();
    if (arguments.json) {
        printInspectJson(inputs.items(), inputs.state.skipped, warmup);
        return ExitStatus::Done;
    }
    for (const Item& item : inputs.items()) {
        if (item.is<Run>())
            printRun(*item.as<Run>(), warmup);
        else if (item.is<Serving>())
            printServing(*item.as<Serving>());
        else
            printOutputSet(*item.as<OutputFile>());
    }
    if (!inputs.state.skipped.empty())
        printLine(Tr::tr("Skipped"));
    for (const Skipped& file : inputs.state.skipped)
        printLine("  " + Tr::tr("%1: %2").arg(printable(file.source.displayPath()), sentence(file.reason)));
    return ExitStatus::Done;
}

} // namespace lockstep
