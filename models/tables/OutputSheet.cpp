#include "models/tables/OutputSheet.h"

#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/OutputText.h"
#include "models/text/Tr.h"

#include <cmath>

namespace lockstep {
namespace {

Sheet::Entry countEntry(std::optional<std::size_t> count)
{
    return count ? Sheet::Entry{{.text = countText(*count), .number = *count}} : Sheet::Entry();
}

Sheet::Entry deltaEntry(const std::optional<LogprobSpread>& spread)
{
    if (!spread)
        return {};
    const double size = spread->delta.size;
    return {{.text = logprobDeltaText(size), .number = std::isinf(size) ? std::nullopt : std::optional(size)}};
}

} // namespace

Sheet outputSheet(const OutputComparison& comparison)
{
    constexpr std::size_t MostSetColumns = 16;
    const std::size_t setColumns =
        comparison.sets.size() > 1 && comparison.sets.size() <= MostSetColumns ? comparison.sets.size() : 0;
    Sheet sheet;
    sheet.columns = {{{}, Tr::tr("Prompt")}, {{}, Tr::tr("Verdict")}, {{}, Tr::tr("Result")}, {{}, Tr::tr("Cause")}};
    for (const QString& title : {Tr::tr("Responses"), Tr::tr("Failed"), Tr::tr("Distinct"), Tr::tr("Exact match"),
                                 Tr::tr("At character"), Tr::tr("At token"), Tr::tr("Max |Δ logprob|")})
        sheet.columns.push_back({{}, title, true});
    const std::size_t firstSetColumn = sheet.columns.size();
    for (std::size_t set = 0; set < setColumns; ++set)
        sheet.columns.push_back({Tr::tr("Distinct"), printable(comparison.sets[set].run->name), true});

    for (const PromptResult& prompt : comparison.prompts) {
        const Divergence* first = prompt.firstDivergence();
        auto& row = sheet.rows.emplace_back(std::vector<Sheet::Entry>{
            {{.text = prompt.id.empty() ? promptLabel(prompt) : answerExcerpt(prompt.id, 0, 0, 500)}},
            {{.text = verdictText(prompt.verdict), .tone = toneOf(prompt.verdict)}},
            {{.text = promptStatusText(prompt.status)}},
            {{.text = first ? divergenceKindText(first->kind) : QString()}},
            countEntry(prompt.responses),
            countEntry(prompt.failed.size()),
            countEntry(prompt.variants.size()),
            {{.text = prompt.matchRate ? matchRateText(*prompt.matchRate) : QString(), .number = prompt.matchRate}},
            countEntry(first ? std::optional(first->character) : std::nullopt),
            countEntry(first ? first->token : std::nullopt),
            deltaEntry(prompt.spread)});
        row.resize(sheet.columns.size());
        for (const PromptInSet& inSet : prompt.perSet) {
            if (inSet.set < setColumns)
                row[firstSetColumn + inSet.set] = countEntry(inSet.distinct);
        }
    }
    sheet.footnotes << Tr::tr("Rule: %1. Positions count from 0.").arg(outputRuleText(comparison.options));
    for (const Finding& finding : comparison.totals.findings) {
        if (finding.severity == Severity::Info)
            sheet.footnotes << sentence(finding.message);
    }
    return sheet;
}

} // namespace lockstep
