#include "models/document/sections/Sections.h"
#include "models/document/tables/Tables.h"
#include "models/run/Serving.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Phrases.h"
#include "models/text/ServingText.h"
#include "models/text/Tr.h"

#include <algorithm>

namespace lockstep {

void addServing(Document& document, const Evaluation& evaluation)
{
    if (evaluation.serving.empty())
        return;
    Table table = servingTable(evaluation);
    if (evaluation.options.minSpeedup)
        table.footnotes << Tr::tr("The least speedup is %1.").arg(ratioText(*evaluation.options.minSpeedup));
    document.addHeading(Tr::tr("Serving speed"), Heading::Level::Part);
    document.addTable(std::move(table));

    std::vector<std::pair<QString, Cell>> workloads;
    std::vector<Cell> findings;
    for (const EvaluatedItem& run : evaluation.serving) {
        const Serving& result = *run.item.as<Serving>();
        const QString name = printable(result.name);
        Cell workload{joinedClauses(servingWorkloadParts(result))};
        if (run.comparison) {
            const Serving& baseline = *evaluation.item(*run.baseline).item.as<Serving>();
            const QString against = Tr::tr("against %1").arg(printable(baseline.name));
            const QString change = servingChangeText(baseline, result);
            workload.note = change.isEmpty() ? against : labelled(against, change);
            std::ranges::move(findingCells(run.comparison->findings, result, name), std::back_inserter(findings));
        }
        std::ranges::move(findingCells(result.findings, result, name), std::back_inserter(findings));
        workloads.emplace_back(name, workload);
    }
    document.addFacts(std::move(workloads));
    document.addBullets(std::move(findings));
}

} // namespace lockstep
