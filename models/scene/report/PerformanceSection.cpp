#include "models/scene/report/Sections.h"
#include "models/text/ComparisonText.h"
#include "models/text/NumberText.h"
#include "models/text/Tr.h"

namespace lockstep::report {
namespace {

constexpr QChar CostMark = u'†';

Cell measureCell(std::optional<double> value)
{
    return {value ? measureText(*value) : QString()};
}

std::vector<Cell> rowOf(const Evaluation& evaluation, const EvaluatedRun& run)
{
    const Performance& performance = run.performance;
    const auto& time = performance.stepTime;
    const Speedup speedup = run.comparison ? run.comparison->speedup : Speedup();
    const QString mark = run.comparison && !run.comparison->costSettings.empty() ? CostMark + QStringLiteral(" ") : "";
    const auto ratioCell = [&](std::optional<double> ratio) { return Cell{ratio ? mark + ratioText(*ratio) : ""}; };
    const bool isBaseline = run.role == Role::Baseline;
    return {{.text = nameOf(evaluation, run.id), .weight = isBaseline ? Cell::Weight::Strong : Cell::Weight::Normal},
            measureCell(time ? std::optional(time->meanMs) : std::nullopt),
            measureCell(time ? time->medianMs : std::nullopt),
            measureCell(performance.samplesPerS),
            measureCell(performance.tokensPerSPerDevice),
            {run.peakMemoryMib ? mark + countText(*run.peakMemoryMib) : ""},
            isBaseline ? dim(Tr::tr("baseline")) : ratioCell(speedup.overall),
            ratioCell(evaluation.options.window.isGiven() ? speedup.window : std::nullopt),
            ratioCell(speedup.perDevice)};
}

QString footnoteOf(const Evaluation& evaluation)
{
    QStringList notes{Tr::tr("Each run follows its baseline. A blank is a figure that the log doesn't give.")};
    if (evaluation.options.warmupSteps > 0)
        notes << Tr::tr("Times leave out the first %1 steps of each launch.").arg(evaluation.options.warmupSteps);
    std::set<std::string> costSettings;
    bool hasShortRun = false;
    for (const EvaluatedRun& run : evaluation.runs) {
        hasShortRun = hasShortRun || run.performance.shortWarmup;
        if (run.comparison)
            costSettings.insert(run.comparison->costSettings.begin(), run.comparison->costSettings.end());
    }
    if (std::ranges::any_of(evaluation.runs, &EvaluatedRun::isUnmatched))
        notes << Tr::tr("A run that matches no baseline has no speedup.");
    if (hasShortRun)
        notes << Tr::tr("A run too short for that loses its first two records.");
    if (!costSettings.empty()) {
        notes << Tr::tr("%1 A setting that changes speed and memory differs from the baseline's: %2.")
                     .arg(CostMark, settingLabels({costSettings.begin(), costSettings.end()}));
    }
    return notes.join(u' ');
}

} // namespace

void addPerformance(Document& document, const Evaluation& evaluation)
{
    document.addTopic(Tr::tr("Performance"));
    const auto isMeasured = [](const EvaluatedRun& run) {
        const Performance& performance = run.performance;
        return performance.stepTime || performance.samplesPerS || performance.tokensPerSPerDevice || run.peakMemoryMib;
    };
    if (std::ranges::none_of(evaluation.runs, isMeasured)) {
        document.addParagraph(dim(Tr::tr("The logs give no step times, rates or memory.")));
        return;
    }
    const QString memoryKind = memoryKindText(evaluation.memoryKind.value_or(MemoryKind::Unstated));
    Table table{.columns = {{Tr::tr("Run")},
                            {Tr::tr("Step time\nmean, ms"), true},
                            {Tr::tr("Step time\nmedian, ms"), true},
                            {Tr::tr("Samples/s"), true},
                            {Tr::tr("Tokens/s\nper device"), true},
                            {Tr::tr("Peak memory\n%1, MiB").arg(memoryKind), true},
                            {Tr::tr("Speedup"), true},
                            {Tr::tr("Speedup\nin window"), true},
                            {Tr::tr("Speedup\nper device"), true}}};
    for (const EvaluatedRun& run : evaluation.runs)
        table.rows.push_back(rowOf(evaluation, run));
    document.addTable(std::move(table));
    document.addParagraph(dim(footnoteOf(evaluation)));
}

} // namespace lockstep::report
