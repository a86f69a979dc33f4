#include "models/document/sections/Sections.h"

#include "models/analysis/outputs/OutputCause.h"
#include "models/document/Cell.h"
#include "models/document/tables/Tables.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/OutputText.h"
#include "models/text/Tr.h"

#include <algorithm>
#include <ranges>

namespace lockstep {

namespace {

void addSets(Document& document, const Evaluation& evaluation)
{
    document.addParagraph(
        dimCell(Tr::tr("Rule: %1. Positions count from 0.").arg(outputRuleText(evaluation.outputs->options))));
    Table sets = outputSetTable(evaluation, true);
    sets.useLongTitles();
    document.addTable(std::move(sets));
}

void addOutputFindings(Document& document, const OutputComparison& outputs)
{
    std::vector<Cell> findings = causeAndFindings(causeOf(outputs), outputs.totals.findings, {});
    for (const OutputSetResult& set : outputs.sets)
        std::ranges::move(findingCells(set.run->findings, *set.run, printable(set.run->name)),
                          std::back_inserter(findings));
    document.addBullets(withAdviceOnce(std::move(findings)));
}

QString letterOf(std::size_t variant)
{
    return QChar(static_cast<int>(u'A' + variant));
}

Listing divergenceListing(const OutputComparison& outputs, const PromptResult& prompt, std::size_t variant)
{
    const Divergence& divergence = *prompt.variants[variant].divergence;
    QStringList lines{
        Tr::tr("parts from A at %1: %2").arg(divergencePlaceText(divergence), divergenceKindText(divergence.kind))};
    for (const std::size_t side : {std::size_t(), variant}) {
        lines << QString("  %1  %2")
                     .arg(letterOf(side),
                          answerExcerpt(outputs.text(prompt.variants[side]), divergence.byte, 20, 24, "▸"));
    }
    if (divergence.token && divergence.kind != Divergence::Kind::Cut) {
        lines << Tr::tr("token of %1: %2").arg(letterOf(0), choiceText(divergence.reference));
        lines << Tr::tr("token of %1: %2").arg(letterOf(variant), choiceText(divergence.other));
        if (const auto& before = divergence.deltaBefore)
            lines << Tr::tr("logprobs before it differ by up to %1").arg(logprobDeltaText(before->size));
    }
    return {lines};
}

void addAnswers(Document& document, const OutputComparison& outputs, const PromptResult& prompt)
{
    constexpr std::size_t MostVariants = 5;
    document.addHeading(prompt.id.empty() ? Tr::tr("Answers") : Tr::tr("Answers to %1").arg(promptLabel(prompt)),
                        Heading::Level::Section);
    for (std::size_t variant = 0; variant < std::min(prompt.variants.size(), MostVariants); ++variant) {
        document.addFacts({{letterOf(variant), {occurrenceText(outputs, prompt.variants[variant].responses)}}});
        if (variant > 0)
            document.blocks.emplace_back(divergenceListing(outputs, prompt, variant));
    }
    if (prompt.variants.size() > MostVariants)
        document.addParagraph({Tr::tr("… and %1 more").arg(countText(prompt.variants.size() - MostVariants))});
    if (const auto& spread = prompt.spread; spread && spread->delta.size > 0 && prompt.variants.size() == 1) {
        document.addParagraph(
            {Tr::tr("logprobs differ by %1 at token %2, between %3 and %4")
                 .arg(logprobDeltaText(spread->delta.size), QString::number(spread->delta.token),
                      occurrenceText(outputs, {&spread->first, 1}), occurrenceText(outputs, {&spread->second, 1}))});
    }
    for (const ResponseRef ref : prompt.failed | std::views::take(MostVariants)) {
        const ResponseView view = outputs.view(ref);
        const QString text =
            Tr::tr("%1: the request in line %2 failed. %3")
                .arg(printable(outputs.sets[ref.set].run->name), QString::number(view.response->position.line),
                     answerExcerpt(view.answer().text, 0, 0, 160));
        document.addBullets({{.text = text, .tone = Tone::Caution}});
    }
}

} // namespace

void addOutputsSummary(Document& document, const Evaluation& evaluation)
{
    const OutputComparison& outputs = *evaluation.outputs;
    const OutputTotals& totals = outputs.totals;
    std::vector<Cell> tiles{{countText(totals.responses), Tr::tr("responses")},
                            {countText(totals.prompts), Tr::tr("prompts")},
                            {countText(totals.differingPrompts), Tr::tr("with more than one text")}};
    if (evaluation.entries.size() > outputs.sets.size()) {
        document.addHeading(Tr::tr("Inference outputs"), Heading::Level::Part);
        tiles.insert(tiles.begin(), verdictCell(evaluation.outputsVerdict))->note = Tr::tr("all sets together");
    }
    document.blocks.emplace_back(Tiles{std::move(tiles)});
    addSets(document, evaluation);
    addOutputFindings(document, outputs);
}

void addOutputsSection(Document& document, const Evaluation& evaluation)
{
    constexpr std::size_t MostPrompts = 30;
    constexpr std::size_t MostFigures = 6;
    const OutputComparison& outputs = *evaluation.outputs;
    document.addHeading(Tr::tr("Prompts, worst first"), Heading::Level::Section);
    document.addTable(promptTable(outputs, MostPrompts, 60));
    document.addTable(outputSettingTable(outputs), Tr::tr("Config differences"));
    std::vector<FigurePlace> figures(outputs.divergences.counts.empty() ? 0 : 1);
    for (const PromptResult& prompt : outputs.prompts) {
        if (figures.size() < MostFigures && prompt.status >= PromptStatus::LogprobsDiffer && prompt.responses > 1)
            figures.push_back({.prompt = &prompt});
    }
    std::ranges::copy(figures, std::back_inserter(document.blocks));
}

void addOutputsOverview(Document& document, const Evaluation& evaluation)
{
    constexpr std::size_t MostPrompts = 20;
    constexpr std::size_t MostDetailed = 3;
    const OutputComparison& outputs = *evaluation.outputs;
    if (evaluation.entries.size() > outputs.sets.size())
        document.addHeading(Tr::tr("Inference outputs"), Heading::Level::Part);
    addSets(document, evaluation);
    if (outputs.prompts.size() > 1)
        document.addTable(promptTable(outputs, MostPrompts, 32));
    document.addTable(outputSettingTable(outputs));
    addOutputFindings(document, outputs);
    for (const PromptResult& prompt : outputs.prompts | std::views::take(MostDetailed)) {
        if (prompt.verdict == Verdict::Fail || !prompt.failed.empty() || prompt.status == PromptStatus::LogprobsDiffer)
            addAnswers(document, outputs, prompt);
    }
}

} // namespace lockstep
