#include "models/tables/OutputOverview.h"

#include "models/review/ReviewText.h"
#include "models/text/AnswerText.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/OutputText.h"
#include "models/text/Tr.h"

namespace lockstep {
namespace {

Cell count(std::size_t number)
{
    return {.text = countText(static_cast<double>(number)), .number = static_cast<double>(number)};
}

/// Blank when there is none.
Cell trouble(std::size_t number)
{
    Cell cell = number > 0 ? count(number) : Cell{};
    cell.tone = Tone::Caution;
    return cell;
}

Cell rate(std::optional<double> share)
{
    return share ? Cell{.text = matchRateText(*share), .number = share} : Cell{};
}

void addRow(Sheet& sheet, std::vector<Cell> cells, RunId run)
{
    auto& row = sheet.rows.emplace_back();
    row.reserve(cells.size());
    for (Cell& cell : cells)
        row.push_back({std::move(cell), run});
}

} // namespace

Sheet outputSetSheet(const Evaluation& evaluation)
{
    Sheet sheet{.columns = {{{}, Tr::tr("Set")},
                            {{}, Tr::tr("On its own")},
                            {{}, Tr::tr("Responses"), true},
                            {{}, Tr::tr("Failed"), true},
                            {{}, Tr::tr("Bad lines"), true},
                            {{}, Tr::tr("Prompts"), true},
                            {{}, Tr::tr("Texts"), true},
                            {{}, Tr::tr("Match"), true}}};
    const OutputComparison& outputs = *evaluation.outputs;
    for (std::size_t index = 0; index < outputs.sets.size(); ++index) {
        const auto& [run, totals] = outputs.sets[index];
        const QString place = run->sources.empty() ? QString() : printable(run->sources.front().displayPath());
        // A set that asks each prompt once has nothing to agree with but other sets.
        const bool isUnrepeated = totals.verdict == Verdict::Inconclusive && totals.repeatedPrompts == 0;
        addRow(sheet,
               {{.text = printable(run->name), .toolTip = place},
                {.text = verdictSymbol(totals.verdict) + u' '
                         + (isUnrepeated ? Tr::tr("no repeats") : verdictText(totals.verdict)),
                 .toolTip = totals.findings.empty() ? QString() : sentence(totals.findings.front().message),
                 .copyText = verdictText(totals.verdict),
                 .tone = isUnrepeated ? Tone::Dim : toneOf(totals.verdict)},
                count(totals.responses),
                trouble(totals.failed),
                trouble(run->outputs->unreadable),
                outputs.totals.prompts > 1 ? count(totals.prompts) : Cell{},
                count(totals.distinct),
                rate(totals.matchRate)},
               evaluation.outputSets[index].id);
    }
    sheet.dropEmptyColumns();
    return sheet;
}

Headline outputsHeadline(const Evaluation& evaluation)
{
    const OutputComparison& outputs = *evaluation.outputs;
    const OutputTotals& totals = outputs.totals;
    // The title says already how many texts differ, and the next finding tells why.
    const auto reason =
        std::ranges::find_if(totals.findings, [](const Finding& each) { return each.code() != "texts-differ"; });
    const Headline own{.badge = verdictLabel(evaluation.outputsVerdict),
                       .tone = toneOf(evaluation.outputsVerdict),
                       .title = outputsTitle(outputs),
                       .reason =
                           reason == totals.findings.end() ? outputsRule(outputs.options) : sentence(reason->message)};
    return pageHeadline(own, Reason::Scope::Answers, evaluation);
}

std::vector<Card> outputCards(const Focus& focus)
{
    std::vector<Card> cards;
    const OutputComparison* outputs = focus.evaluation()->outputs.get();
    if (!outputs)
        return cards;
    cards = overallCards(Reason::Scope::Answers, *focus.evaluation());
    const QString section = cards.empty() ? QString() : Tr::tr("All sets together");
    const std::vector<Finding>& overall = outputs->totals.findings;
    for (const Finding& finding : overall)
        cards.push_back(withWaiver(plainCard(finding, {}, section), finding, *focus.evaluation()));
    for (const auto& [run, totals] : outputs->sets) {
        for (const Finding& finding : totals.findings) {
            if (std::ranges::count(overall, finding.message, &Finding::message) == 0)
                cards.push_back(plainCard(finding, *run, printable(run->name)));
        }
        for (const Finding& finding : run->findings)
            cards.push_back(plainCard(finding, *run, printable(run->name)));
    }
    return cards;
}

} // namespace lockstep
