#include "models/scene/report/OutputsSection.h"

#include "models/scene/report/Sections.h"
#include "models/text/AnswerText.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/OutputText.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

namespace lockstep::report {
namespace {

constexpr std::size_t MostPrompts = 30;
constexpr std::size_t MostFigures = 6;

Cell count(std::size_t number)
{
    return {countText(static_cast<double>(number))};
}

Cell trouble(std::size_t number)
{
    return number > 0 ? Cell{count(number).text, Verdict::Inconclusive} : Cell{};
}

Table setTable(const OutputComparison& outputs)
{
    Table table{.columns = {{Tr::tr("Set")},
                            {Tr::tr("On its own")},
                            {Tr::tr("Responses"), true},
                            {Tr::tr("Failed"), true},
                            {Tr::tr("Bad lines"), true},
                            {Tr::tr("Prompts"), true},
                            {Tr::tr("Texts"), true},
                            {Tr::tr("Max |Δ logprob|"), true}}};
    for (const auto& [run, totals] : outputs.sets) {
        table.rows.push_back({{printable(run->name)},
                              verdictCell(totals.verdict),
                              count(totals.responses),
                              trouble(totals.failed),
                              trouble(run->outputs->unreadable),
                              count(totals.prompts),
                              count(totals.distinct),
                              {totals.maxLogprobDelta ? logprobDeltaText(*totals.maxLogprobDelta) : QString()}});
    }
    return table;
}

Table promptTable(const OutputComparison& outputs)
{
    Table table{.columns = {{Tr::tr("Prompt")},
                            {Tr::tr("Result")},
                            {Tr::tr("Responses"), true},
                            {Tr::tr("Texts"), true},
                            {Tr::tr("Character"), true},
                            {Tr::tr("Token"), true},
                            {Tr::tr("Max |Δ logprob|"), true}}};
    for (const PromptResult& prompt : std::span(outputs.prompts).first(std::min(outputs.prompts.size(), MostPrompts))) {
        const Divergence* parting = prompt.firstDivergence();
        table.rows.push_back(
            {{promptTitle(prompt, 60)},
             {QString(verdictSymbol(prompt.verdict) + u' ' + promptResultText(prompt)).replace(u' ', QChar::Nbsp),
              prompt.verdict},
             count(prompt.responses),
             count(prompt.variants.size()),
             parting ? count(parting->character) : Cell{},
             parting && parting->token ? count(*parting->token) : Cell{},
             {prompt.spread ? logprobDeltaText(prompt.spread->delta.size) : QString()}});
    }
    return table;
}

} // namespace

std::vector<OutputFigure> outputFigures(const Evaluation& evaluation)
{
    std::vector<OutputFigure> figures;
    if (!evaluation.outputs)
        return figures;
    const auto add = [&](const PromptResult* prompt) {
        figures.push_back({RunId{UINT32_MAX - static_cast<std::uint32_t>(figures.size())}, prompt});
    };
    if (!evaluation.outputs->partings.counts.empty())
        add(nullptr);
    for (const PromptResult& prompt : evaluation.outputs->prompts) {
        if (figures.size() < MostFigures && prompt.status >= PromptStatus::LogprobsDiffer && prompt.responses > 1)
            add(&prompt);
    }
    return figures;
}

void addOutputsSummary(Document& document, const Evaluation& evaluation)
{
    if (!evaluation.outputs)
        return;
    const OutputComparison& outputs = *evaluation.outputs;
    const OutputTotals& totals = outputs.totals;
    const auto tile = [](Cell cell, const QString& label) {
        cell.detail = label;
        return cell;
    };
    std::vector<Cell> tiles{tile(count(totals.responses), Tr::tr("responses")),
                            tile(count(totals.prompts), Tr::tr("prompts")),
                            tile(count(totals.differingPrompts), Tr::tr("with more than one text"))};
    if (evaluation.entries.size() > outputs.sets.size()) {
        document.addTopic(Tr::tr("Inference outputs"));
        tiles.insert(tiles.begin(), tile(verdictCell(evaluation.outputsVerdict), Tr::tr("all sets together")));
    }
    document.blocks.emplace_back(Tiles{std::move(tiles)});
    document.addParagraph(dim(withFullStop(outputsRule(outputs.options))));
    document.addTable(setTable(outputs));
    std::vector<Cell> findings;
    std::ranges::transform(totals.findings, std::back_inserter(findings), findingCell);
    for (const OutputSetResult& set : outputs.sets) {
        for (const Finding& finding : set.run->findings)
            findings.push_back(namedFindingCell(finding, *set.run));
    }
    document.addList(findings);
}

void addOutputsSection(Document& document, const Evaluation& evaluation)
{
    if (!evaluation.outputs)
        return;
    const OutputComparison& outputs = *evaluation.outputs;
    document.blocks.emplace_back(Heading{Tr::tr("Prompts, worst first"), Heading::Level::Section});
    document.addTable(promptTable(outputs));
    QString note = Tr::tr("Character and Token are where the answers first part, counted from 0.");
    if (outputs.prompts.size() > MostPrompts)
        note += u' ' + Tr::tr("The exported table has all %1 prompts.").arg(count(outputs.prompts.size()).text);
    document.addParagraph(dim(note));
    for (const OutputFigure& figure : outputFigures(evaluation))
        document.blocks.emplace_back(FigurePlace{figure.place});
}

} // namespace lockstep::report
