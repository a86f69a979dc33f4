#include "app/cli/OutputsText.h"

#include "app/cli/FindingsOutput.h"
#include "app/cli/Terminal.h"
#include "models/review/ReviewText.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/OutputText.h"
#include "models/text/Tr.h"

#include <algorithm>

namespace lockstep {
namespace {

constexpr std::size_t MostRows = 20;
constexpr std::size_t MostDetailed = 3;
constexpr std::size_t MostVariants = 5;
constexpr auto Left = TerminalTable::Align::Left;

QString unlessZero(std::size_t count)
{
    return count > 0 ? countText(count) : QString();
}

void printSets(const OutputComparison& comparison, Verdict overall)
{
    TerminalTable table;
    table.addColumn(Tr::tr("Set"), Left);
    table.addColumn(Tr::tr("Verdict"), Left);
    for (const QString& heading : {Tr::tr("Prompts"), Tr::tr("Responses"), Tr::tr("Failed"), Tr::tr("Distinct"),
                                   Tr::tr("Exact match"), Tr::tr("Max |Δ logprob|")})
        table.addColumn(heading);
    const auto add = [&](const QString& name, const OutputTotals& totals, Verdict verdict) {
        table.addRow({name, verdictLabel(verdict), countText(totals.prompts), countText(totals.responses),
                      unlessZero(totals.failed), countText(totals.distinct),
                      totals.matchRate ? matchRateText(*totals.matchRate) : QString(),
                      totals.maxLogprobDelta ? logprobDeltaText(*totals.maxLogprobDelta) : QString()});
    };
    for (const OutputSetResult& set : comparison.sets)
        add(printable(set.run->name), set.totals, set.totals.verdict);
    if (comparison.sets.size() > 1)
        add(Tr::tr("all together"), comparison.totals, overall);
    table.print();
}

void printPrompts(const std::vector<PromptResult>& prompts)
{
    TerminalTable table;
    table.addColumn(Tr::tr("Prompt"), Left);
    table.addColumn(Tr::tr("Result"), Left);
    for (const QString& heading : {Tr::tr("Responses"), Tr::tr("Failed"), Tr::tr("Distinct"), Tr::tr("At character"),
                                   Tr::tr("At token"), Tr::tr("Max |Δ logprob|")})
        table.addColumn(heading);
    for (const PromptResult& prompt : std::span(prompts).first(std::min(prompts.size(), MostRows))) {
        const Divergence* first = prompt.firstDivergence();
        table.addRow({promptLabel(prompt), verdictSymbol(prompt.verdict) + u' ' + promptStatusText(prompt.status),
                      countText(prompt.responses), unlessZero(prompt.failed.size()), countText(prompt.variants.size()),
                      first ? QString::number(first->character) : QString(),
                      first && first->token ? QString::number(*first->token) : QString(),
                      prompt.spread ? logprobDeltaText(prompt.spread->delta.size) : QString()});
    }
    printLine();
    table.print();
    if (prompts.size() > MostRows)
        printLine(
            Tr::tr("… and %1 more, none worse. --json lists them all.").arg(countText(prompts.size() - MostRows)));
}

void printDivergence(const OutputComparison& comparison, const PromptResult& prompt, std::size_t index)
{
    const Divergence& divergence = *prompt.variants[index].divergence;
    const QString indent(5, u' ');
    printLine(indent
              + Tr::tr("parts from A at %1: %2").arg(partingText(divergence), divergenceKindText(divergence.kind)));
    for (const std::size_t side : {std::size_t(), index}) {
        printLine(indent + "  " + QChar(static_cast<int>(u'A' + side)) + "  "
                  + answerExcerpt(comparison.text(prompt.variants[side]), divergence.byte, 20, 24, "▸"));
    }
    if (!divergence.token || divergence.kind == Divergence::Kind::Cut)
        return;
    printLine(indent + Tr::tr("token of A: %1").arg(choiceText(divergence.reference)));
    printLine(indent
              + Tr::tr("token of %1: %2").arg(QChar(static_cast<int>(u'A' + index)), choiceText(divergence.other)));
    if (const auto& before = divergence.deltaBefore)
        printLine(indent + Tr::tr("logprobs before it differ by up to %1").arg(logprobDeltaText(before->size)));
}

void printAnswers(const OutputComparison& comparison, const PromptResult& prompt)
{
    printLine();
    printLine(prompt.id.empty() ? Tr::tr("Answers") : Tr::tr("Answers to %1").arg(promptLabel(prompt)));
    for (std::size_t index = 0; index < std::min(prompt.variants.size(), MostVariants); ++index) {
        printWrapped(QString("  %1  ").arg(QChar(static_cast<int>(u'A' + index))),
                     occurrenceText(comparison, prompt.variants[index].responses));
        if (index > 0)
            printDivergence(comparison, prompt, index);
    }
    if (prompt.variants.size() > MostVariants)
        printLine("  " + Tr::tr("… and %1 more").arg(countText(prompt.variants.size() - MostVariants)));
    if (const auto& spread = prompt.spread; spread && spread->delta.size > 0 && prompt.variants.size() == 1) {
        printWrapped("     ", Tr::tr("logprobs differ by %1 at token %2, between %3 and %4")
                                  .arg(logprobDeltaText(spread->delta.size), QString::number(spread->delta.token),
                                       occurrenceText(comparison, {&spread->first, 1}),
                                       occurrenceText(comparison, {&spread->second, 1})));
    }
    for (const ResponseRef ref : std::span(prompt.failed).first(std::min(prompt.failed.size(), MostVariants))) {
        const ResponseView view = comparison.view(ref);
        printWrapped("  !  ", Tr::tr("%1: the request in line %2 failed. %3")
                                  .arg(printable(comparison.sets[ref.set].run->name),
                                       QString::number(view.response->position.line),
                                       answerExcerpt(view.answer().text, 0, 0, 160)));
    }
}

void printDifferingSettings(const std::vector<OutputSetResult>& sets)
{
    constexpr std::size_t MostSets = 6;
    if (sets.size() > MostSets)
        return;
    std::set<std::string> keys;
    TerminalTable table;
    table.addColumn(Tr::tr("Setting"), Left);
    for (const OutputSetResult& set : sets) {
        table.addColumn(printable(set.run->name), Left);
        for (const auto& [key, statements] : set.run->config.all()) {
            const auto differs = [&, &name = key, &value = statements.front()](const OutputSetResult& other) {
                const Setting* theirs = other.run->config.find(name);
                return theirs ? !theirs->sameValue(value) : name.starts_with(setting::EnvironmentPrefix);
            };
            if (!setting::isCommon(key) && keys.size() < MostRows && std::ranges::any_of(sets, differs))
                keys.insert(key);
        }
    }
    for (const std::string& key : keys) {
        QStringList row{printable(settingLabel(key))};
        for (const OutputSetResult& set : sets) {
            const Setting* value = set.run->config.find(key);
            row << (value ? answerExcerpt(value->text, 0, 0, 40) : QString("–"));
        }
        table.addRow(row);
    }
    if (!keys.empty()) {
        printLine();
        table.print();
    }
}

} // namespace

void printOutputs(const OutputComparison& comparison, Verdict overall)
{
    printLine(Tr::tr("Rule: %1. Positions count from 0.").arg(outputRuleText(comparison.options)));
    printLine();
    printSets(comparison, overall);
    if (comparison.prompts.size() > 1)
        printPrompts(comparison.prompts);
    for (const PromptResult& prompt :
         std::span(comparison.prompts).first(std::min(comparison.prompts.size(), MostDetailed))) {
        if (prompt.verdict == Verdict::Fail || !prompt.failed.empty() || prompt.status == PromptStatus::LogprobsDiffer)
            printAnswers(comparison, prompt);
    }
    printDifferingSettings(comparison.sets);
    if (!comparison.totals.findings.empty())
        printLine();
    printFindings(comparison.totals.findings, {});
    for (const OutputSetResult& set : comparison.sets)
        printFindings(set.run->findings, *set.run, printable(set.run->name));
}

void printOutputSet(const OutputFile& set)
{
    const OutputSet& outputs = *set.outputs;
    const auto failed = std::ranges::count_if(outputs.responses, &OutputResponse::failed);
    printLine(Tr::tr("%1 (inference outputs: %2)").arg(printable(set.name), printable(set.format)));
    for (const Source& source : set.sources)
        printLine("  " + printable(source.displayPath()));
    printLine("  "
              + Tr::tr("Responses: %1; failed: %2. lockstep outputs compares them.")
                    .arg(countText(outputs.responses.size() - failed), countText(failed)));
    printFindings(set.findings, set);
    printLine();
}

} // namespace lockstep
