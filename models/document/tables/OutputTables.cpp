#include "models/document/tables/Tables.h"

#include "models/document/Cell.h"
#include "models/document/Table.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/OutputText.h"
#include "models/text/Tr.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

namespace lockstep {

namespace {

Cell troubleCell(std::size_t count)
{
    return {.text = countText(count),
            .number = count,
            .tone = count > 0 ? Tone::Caution : Tone::Dim,
            .isPlaceholder = count == 0};
}

Cell matchCell(std::optional<double> rate)
{
    return {.text = rate ? matchRateText(*rate) : QString(), .number = rate};
}

Cell logprobCell(std::optional<double> size)
{
    return size ? Cell{.text = logprobDeltaText(*size), .number = std::isinf(*size) ? std::nullopt : size} : Cell();
}

Cell setVerdictCell(const OutputTotals& totals)
{
    Cell cell = verdictCell(totals.verdict);
    cell.toolTip = totals.findings.empty() ? QString() : sentence(totals.findings.front().message);
    // A set that asks each prompt once has nothing to agree with but other sets.
    if (totals.verdict == Verdict::Inconclusive && totals.repeatedPrompts == 0) {
        cell.text = verdictSymbol(totals.verdict) + u' ' + Tr::tr("no repeats");
        cell.tone = Tone::Dim;
    }
    return cell;
}

} // namespace

Table outputSetTable(const Evaluation& evaluation, bool withTotal)
{
    using enum Priority;
    const OutputComparison& outputs = *evaluation.outputs;
    Table table{.columns = {{"set", Tr::tr("Set")},
                            {"verdict", withTotal ? Tr::tr("Verdict") : Tr::tr("On its own")},
                            {"responses", Tr::tr("Responses"), true},
                            {"failed", Tr::tr("Failed"), true},
                            {"unreadable", Tr::tr("Bad lines"), true},
                            {"prompts", Tr::tr("Prompts"), true},
                            {"distinct", Tr::tr("Texts"), true, Sidebar, {}, Tr::tr("Distinct")},
                            {"match", Tr::tr("Match"), true, Sidebar, {}, Tr::tr("Exact match")},
                            {"logprob", Tr::tr("Max |Δ logprob|"), true, Terminal}}};
    const auto rowOf = [&](const Cell& name, const Cell& verdict, const OutputTotals& totals, std::size_t unreadable) {
        return Table::Row{name,
                          verdict,
                          countCell(totals.responses),
                          troubleCell(totals.failed),
                          troubleCell(unreadable),
                          outputs.totals.prompts > 1 ? countCell(totals.prompts) : Cell(),
                          countCell(totals.distinct),
                          matchCell(totals.matchRate),
                          logprobCell(totals.maxLogprobDelta)};
    };
    std::size_t unreadable = 0;
    for (const auto& [set, totals] : outputs.sets) {
        const Cell name{.text = printable(set->name),
                        .toolTip = set->sources.empty() ? QString() : printable(set->sources.front().displayPath())};
        table.addRow(rowOf(name, setVerdictCell(totals), totals, set->outputs->unreadable),
                     evaluation.outputSets[table.rows.size()].id);
        unreadable += set->outputs->unreadable;
    }
    if (withTotal && outputs.sets.size() > 1) {
        table.rows.push_back(rowOf({.text = Tr::tr("all together"), .isStrong = true},
                                   verdictCell(evaluation.outputsVerdict), outputs.totals, unreadable));
    }
    return table;
}

Table outputSettingTable(const OutputComparison& outputs)
{
    constexpr std::size_t MostSets = 6;
    constexpr std::size_t MostSettings = 20;
    if (outputs.sets.size() > MostSets)
        return {};
    std::set<std::string> keys;
    std::vector<ColumnOf<std::string>> columns{
        {{"setting", Tr::tr("Setting")}, [](const std::string& key) { return Cell{printable(settingLabel(key))}; }}};
    for (const OutputSetResult& set : outputs.sets) {
        columns.push_back(
            {{"set." + printable(set.run->name), printable(set.run->name)}, [&set](const std::string& key) {
                 const Setting* value = set.run->config.find(key);
                 return value ? Cell{answerExcerpt(value->text, 0, 0, 40)} : dimCell("–");
             }});
        for (const auto& [key, statements] : set.run->config.all()) {
            const auto differs = [&, &name = key, &value = statements.front()](const OutputSetResult& other) {
                const Setting* theirs = other.run->config.find(name);
                return theirs ? !theirs->sameValue(value) : name.starts_with(setting::EnvironmentPrefix);
            };
            if (!setting::isCommon(key) && keys.size() < MostSettings && std::ranges::any_of(outputs.sets, differs))
                keys.insert(key);
        }
    }
    return tabulate(columns, keys);
}

std::vector<ColumnOf<PromptResult>> promptColumns(const OutputComparison& outputs)
{
    using enum Priority;
    const auto title = [](const PromptResult& prompt) {
        return Cell{.text = promptTitle(prompt, 80),
                    .toolTip = promptTitle(prompt, 600),
                    .tone = prompt.id.empty() ? Tone::Dim : Tone::Normal};
    };
    const auto result = [](const PromptResult& prompt) {
        return Cell{.text = verdictSymbol(prompt.verdict) + u' ' + promptResultText(prompt),
                    .tone = toneOf(prompt.verdict)};
    };
    const auto distinct = [&outputs](const PromptResult& prompt) {
        QStringList lines;
        for (const PromptInSet& set : prompt.perSet) {
            lines << Tr::tr("%1: %2 in %3 responses")
                         .arg(printable(outputs.sets[set.set].run->name), countText(set.distinct),
                              countText(set.responses));
        }
        Cell cell = countCell(prompt.variants.size());
        cell.toolTip = lines.join(u'\n');
        return cell;
    };
    const auto character = [](const PromptResult& prompt) {
        const Divergence* first = prompt.firstDivergence();
        return first ? Cell{.text = countText(first->character),
                            .toolTip = divergenceSentence(*first),
                            .number = first->character}
                     : Cell();
    };
    const auto token = [](const PromptResult& prompt) {
        return prompt.firstDivergence() ? countCell(prompt.firstDivergence()->token) : Cell();
    };
    const auto spread = [](const PromptResult& prompt) {
        return prompt.spread ? logprobCell(prompt.spread->delta.size) : Cell();
    };
    return {
        {{"prompt", Tr::tr("Prompt"), false, Sidebar, Tr::tr("Worst first")}, title},
        {{"result", Tr::tr("Result")}, result},
        {{"responses", Tr::tr("Responses"), true, Terminal}, [](auto& prompt) { return countCell(prompt.responses); }},
        {{"failed", Tr::tr("Failed"), true, Terminal}, [](auto& prompt) { return troubleCell(prompt.failed.size()); }},
        {{"distinct", Tr::tr("Texts"), true, Sidebar, Tr::tr("Different texts, of all responses"), Tr::tr("Distinct")},
         distinct},
        {{"match", Tr::tr("Exact match"), true, Window}, [](auto& prompt) { return matchCell(prompt.matchRate); }},
        {{"character", Tr::tr("Part at"), true, Sidebar, Tr::tr("The first character that differs, from 0"),
          Tr::tr("At character")},
         character},
        {{"token", Tr::tr("At token"), true, Terminal}, token},
        {{"logprob", Tr::tr("Max |Δ|"), true, Sidebar, Tr::tr("The largest difference in a logprob"),
          Tr::tr("Max |Δ logprob|")},
         spread},
    };
}

Table promptTable(const OutputComparison& outputs, std::size_t mostRows, qsizetype mostCharacters)
{
    auto columns = promptColumns(outputs);
    columns.front().cell = [=](const PromptResult& prompt) { return Cell{promptTitle(prompt, mostCharacters)}; };
    Table table = tabulate(columns, outputs.prompts | std::views::take(mostRows));
    if (outputs.prompts.size() > mostRows) {
        table.footnotes << Tr::tr("… and %1 more, none worse. The exported table lists them all.")
                               .arg(countText(outputs.prompts.size() - mostRows));
    }
    table.useLongTitles();
    return table;
}

Table fullPromptTable(const OutputComparison& outputs)
{
    constexpr std::size_t MostSetColumns = 16;
    const auto id = [](const PromptResult& prompt) {
        return Cell{prompt.id.empty() ? promptLabel(prompt) : answerExcerpt(prompt.id, 0, 0, 500)};
    };
    const auto cause = [](const PromptResult& prompt) {
        return prompt.firstDivergence() ? Cell{divergenceKindText(prompt.firstDivergence()->kind)} : Cell();
    };
    // A script wants the prompt's id alone, and the result in its parts.
    auto columns = promptColumns(outputs);
    columns[0].cell = id;
    columns[1].cell = [](auto& prompt) { return Cell{promptStatusText(prompt.status)}; };
    columns.insert(columns.begin() + 2, {{"cause", Tr::tr("Cause")}, cause});
    columns.insert(columns.begin() + 1,
                   {{"verdict", Tr::tr("Verdict")}, [](auto& prompt) { return Cell{verdictText(prompt.verdict)}; }});

    const std::size_t sets = outputs.sets.size();
    for (std::size_t set = 0; sets > 1 && sets <= MostSetColumns && set < sets; ++set) {
        const QString name = printable(outputs.sets[set].run->name);
        columns.push_back({{.id = "set." + name, .title = name, .isNumeric = true, .group = Tr::tr("Distinct")},
                           [set](const PromptResult& prompt) {
                               const auto found = std::ranges::find(prompt.perSet, set, &PromptInSet::set);
                               return found == prompt.perSet.end() ? Cell() : countCell(found->distinct);
                           }});
    }

    Table table = tabulate(columns, outputs.prompts);
    table.useLongTitles();
    table.footnotes << Tr::tr("Rule: %1. Positions count from 0.").arg(outputRuleText(outputs.options));
    for (const Finding& finding : outputs.totals.findings) {
        if (finding.severity == Severity::Info)
            table.footnotes << sentence(finding.message);
    }
    return table;
}

} // namespace lockstep
