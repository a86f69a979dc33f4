#include "models/tables/ServingSheet.h"

#include "models/analysis/serving/ServingComparison.h"
#include "models/review/ReviewText.h"
#include "models/run/Serving.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Phrases.h"
#include "models/text/ServingText.h"
#include "models/text/Tr.h"

namespace lockstep {
namespace {

using Entries = std::vector<std::pair<Sheet::Column, Cell>>;

Cell measure(std::optional<double> value)
{
    return value ? Cell{.text = measureText(*value), .number = value} : Cell{};
}

Cell verdictCell(const EvaluatedItem& run)
{
    if (!run.comparison)
        return {.text = Tr::tr("baseline"), .tone = Tone::Dim};
    if (!isServingJudged(*run.comparison))
        return {.text = Tr::tr("not judged"), .tone = Tone::Dim};
    const Verdict verdict = run.comparison->verdict;
    return {.text = verdictLabel(verdict),
            .toolTip = sentence(run.comparison->findings.front().message),
            .copyText = verdictText(verdict),
            .tone = toneOf(verdict)};
}

void addJudgement(Entries& entries, const Evaluation& evaluation, const EvaluatedItem& run)
{
    const Comparison* result = run.comparison.get();
    const bool namesBaseline =
        result && std::ranges::count(evaluation.serving, Role::Baseline, &EvaluatedItem::role) > 1;
    const auto speedup = result ? result->speedup.overall : std::nullopt;
    const QString place = run.item->sources.empty() ? QString() : printable(run.item->sources.front().displayPath());
    entries.push_back({{{}, Tr::tr("Run")}, {.text = printable(run.item->name), .toolTip = place}});
    entries.push_back({{{}, Tr::tr("Speed verdict")}, verdictCell(run)});
    entries.push_back({{{}, Tr::tr("Baseline")},
                       {.text = namesBaseline ? printable(evaluation.item(*run.baseline).item->name) : QString()}});
    entries.push_back({{{}, Tr::tr("Same load")},
                       {.text = result ? comparableText(result->comparable) : QString(),
                        .tone = result && !result->comparable.value_or(true) ? Tone::Caution : Tone::Normal}});
    entries.push_back(
        {{{}, Tr::tr("Speedup"), true}, {.text = speedup ? ratioText(*speedup) : QString(), .number = speedup}});
}

void addFigures(Entries& entries, const EvaluatedItem& run)
{
    const Serving& figures = *run.item.as<Serving>();
    entries.push_back({{Tr::tr("Tokens/s"), Tr::tr("Output"), true}, measure(figures.outputTokensPerS)});
    entries.push_back({{Tr::tr("Tokens/s"), Tr::tr("Total"), true}, measure(figures.totalTokensPerS)});
    for (const auto& [group, latency] :
         {std::pair(Tr::tr("TTFT ms"), figures.ttft), {Tr::tr("TPOT ms"), figures.tpot}}) {
        entries.push_back({{group, Tr::tr("Mean"), true}, measure(latency.mean)});
        entries.push_back({{group, Tr::tr("Median"), true}, measure(latency.median)});
        entries.push_back({{group, Tr::tr("p99"), true}, measure(latency.p99)});
    }
    const auto add = [&](const QString& group, const QString& title, std::optional<double> value, const char* key) {
        const bool differs =
            run.comparison && std::ranges::count(run.comparison->differences, key, &SettingDifference::key) > 0;
        entries.push_back({{group, title, true},
                           {.text = workloadText(value),
                            .number = value && std::isfinite(*value) ? value : std::nullopt,
                            .tone = differs ? Tone::Caution : Tone::Normal}});
    };
    const QString requests = Tr::tr("Requests");
    add(requests, Tr::tr("Done"), figures.completed, "prompts");
    add(requests, Tr::tr("Failed"), figures.failed, "");
    if (figures.failed > 0)
        entries.back().second.tone = Tone::Bad;
    add(requests, Tr::tr("Rate"), figures.requestRate, "request_rate");
    add(requests, Tr::tr("At once"), figures.concurrency, "concurrency");
    add(Tr::tr("Tokens"), Tr::tr("Input"), figures.inputTokens, "input_tokens");
    add(Tr::tr("Tokens"), Tr::tr("Output"), figures.outputTokens, "output_tokens");
}

} // namespace

Sheet servingSheet(const Evaluation& evaluation)
{
    Sheet sheet{.footnotes = servingFootnotes()};
    for (const EvaluatedItem& run : evaluation.serving) {
        Entries entries;
        addJudgement(entries, evaluation, run);
        addFigures(entries, run);
        auto& row = sheet.rows.emplace_back();
        for (auto& [column, cell] : entries) {
            if (sheet.rows.size() == 1)
                sheet.columns.push_back(column);
            row.push_back({std::move(cell), run.id, column.title == Tr::tr("Speedup")});
        }
    }
    sheet.dropEmptyColumns();
    return sheet;
}

Headline servingHeadline(const Evaluation& evaluation)
{
    std::vector<EvaluatedItem> candidates = evaluation.serving;
    std::erase_if(candidates, [](const EvaluatedItem& each) { return !each.comparison; });
    if (candidates.empty()) {
        return {.badge = Tr::tr("BASELINE"),
                .title = evaluation.serving.empty() ? QString() : printable(evaluation.serving.front().item->name),
                .reason = Tr::tr("Open or drop another serving result to compare with this one.")};
    }
    const EvaluatedItem run = std::ranges::min(candidates, {}, [](const EvaluatedItem& each) {
        const Verdict verdict = each.comparison->verdict;
        return std::tuple(verdict != Verdict::Fail, verdict == Verdict::Pass, each.comparison->speedup.overall);
    });
    const ServingPtr baseline = evaluation.item(*run.baseline).item.as<Serving>();
    const Verdict verdict = run.comparison->verdict;
    Headline words{.badge = verdictLabel(verdict),
                   .tone = toneOf(verdict),
                   .title = Tr::tr("%1 against %2").arg(printable(run.item->name), printable(baseline->name)),
                   .reason = sentence(run.comparison->findings.front().message)};
    if (const QString change = servingChangeText(*baseline, *run.item.as<Serving>()); !change.isEmpty())
        words.title = labelled(words.title, change);
    if (candidates.size() > 1)
        words.title = Tr::tr("%1 (the worst of %2)").arg(words.title, QString::number(candidates.size()));
    if (!isServingJudged(*run.comparison)) {
        words.badge = Tr::tr("NOT JUDGED");
        words.tone = Tone::Dim;
    }
    return pageHeadline(words, Reason::Scope::Serving, evaluation);
}

std::vector<Card> servingCards(const Evaluation& evaluation)
{
    std::vector<Card> cards = overallCards(Reason::Scope::Serving, evaluation);
    for (const EvaluatedItem& run : evaluation.serving) {
        const QString name = printable(run.item->name);
        for (const Finding& finding : run.comparison ? run.comparison->findings : std::vector<Finding>()) {
            // It is the same for every row, and the headline says it.
            if (finding.message.id() != "serving-unjudged/precision")
                cards.push_back(withWaiver(plainCard(finding, *run.item, name), finding, evaluation));
        }
        for (const Finding& finding : run.item->findings)
            cards.push_back(plainCard(finding, *run.item, name));
    }
    return cards;
}

} // namespace lockstep
