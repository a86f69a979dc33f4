#include "models/analysis/serving/ServingComparison.h"
#include "models/run/Serving.h"
#include "models/scene/report/Sections.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Phrases.h"
#include "models/text/ServingText.h"
#include "models/text/Tr.h"

namespace lockstep::report {
namespace {

Cell measure(std::optional<double> value)
{
    return {value ? measureText(*value) : QString()};
}

Cell latencyCell(const Latency& latency)
{
    Cell cell = measure(latency.mean ? latency.mean : latency.median);
    if (!latency.mean && latency.median)
        cell.detail = Tr::tr("median");
    else if (latency.p99)
        cell.detail = Tr::tr("p99 %1").arg(measureText(*latency.p99));
    return cell;
}

std::vector<Cell> rowOf(const Evaluation& evaluation, const EvaluatedItem& run)
{
    const Serving& figures = *run.item.as<Serving>();
    const Comparison* result = run.comparison.get();
    const auto speedup = result ? result->speedup.overall : std::nullopt;
    return {{.text = printable(run.item->name),
             .detail = result ? Tr::tr("against %1").arg(printable(evaluation.item(*run.baseline).item->name))
                              : Tr::tr("baseline")},
            result && isServingJudged(*result) ? verdictCell(result->verdict) : Cell(),
            {.text = speedup ? ratioText(*speedup) : QString(), .weight = Cell::Weight::Strong},
            measure(figures.outputTokensPerS),
            latencyCell(figures.ttft),
            latencyCell(figures.tpot),
            {workloadText(figures.failed), figures.failed > 0 ? std::optional(Verdict::Fail) : std::nullopt}};
}

} // namespace

void addServing(Document& document, const Evaluation& evaluation)
{
    if (evaluation.serving.empty())
        return;
    Table table{.columns = {{Tr::tr("Run")},
                            {Tr::tr("Speed verdict")},
                            {Tr::tr("Speedup"), true},
                            {Tr::tr("Output tokens/s"), true},
                            {Tr::tr("Mean TTFT ms"), true},
                            {Tr::tr("Mean TPOT ms"), true},
                            {Tr::tr("Failed"), true}}};
    std::vector<std::pair<QString, Cell>> workloads;
    std::vector<Cell> findings;
    for (const EvaluatedItem& run : evaluation.serving) {
        const QString name = printable(run.item->name);
        table.rows.push_back(rowOf(evaluation, run));
        workloads.push_back({name, {joinedClauses(servingWorkloadParts(*run.item.as<Serving>()))}});
        for (const Finding& finding : run.comparison ? run.comparison->findings : std::vector<Finding>())
            findings.push_back(namedFindingCell(finding, *run.item));
        for (const Finding& finding : run.item->findings)
            findings.push_back(namedFindingCell(finding, *run.item));
    }
    document.addTopic(Tr::tr("Serving speed"));
    document.addTable(std::move(table));
    QStringList notes = servingFootnotes();
    if (evaluation.options.minSpeedup)
        notes << Tr::tr("The least speedup is %1.").arg(ratioText(*evaluation.options.minSpeedup));
    document.addParagraph(dim(notes.join(u' ')));
    document.addFacts(workloads);
    document.addList(findings);
}

} // namespace lockstep::report
