#include "models/document/sections/Sections.h"

#include "models/document/tables/TensorTables.h"
#include "models/text/Phrases.h"
#include "models/text/TensorText.h"
#include "models/text/Tr.h"

#include <algorithm>

namespace lockstep {

bool holdsOnlyDumps(const Evaluation& evaluation)
{
    const auto isDump = [](const EvaluatedRun& run) { return run.run->dump && run.run->metrics.empty(); };
    return std::ranges::all_of(evaluation.runs, isDump) && !evaluation.withRole(Role::Candidate).empty();
}

void addTensors(Document& document, const EvaluatedRun& run)
{
    constexpr std::size_t MostRows = 12;
    const TensorComparison* tensors = run.comparison->tensors.get();
    if (!tensors)
        return;
    if (document.room != Priority::Terminal && !tensors->parts.empty())
        document.blocks.emplace_back(FigurePlace{.candidate = &run, .kind = FigurePlace::Kind::Tensors});
    if (tensors->firstParting) {
        const PartComparison& part = tensors->parts[*tensors->firstParting];
        const std::size_t shown = part.first()->shownAt();
        Table statistics = statisticsTable(part, shown);
        Table stack = stackTable(part, shown);
        statistics.rows.resize(std::min(statistics.rows.size(), 2 * MostRows));
        stack.rows.resize(std::min(stack.rows.size(), MostRows));
        document.addTable(neighbourTable(part, shown), labelled(Tr::tr("Entries in order"), partText(*part.candidate)));
        document.addTable(std::move(statistics), Tr::tr("Tensors of %1").arg(entryText(part.entries[shown].name())));
        document.addTable(std::move(stack), Tr::tr("Call stack"));
    }
    document.addTable(unsharedTable(*tensors, MostRows), Tr::tr("In one dump only"));
}

} // namespace lockstep
