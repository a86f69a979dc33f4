#include "models/tables/ServingSheet.h"

#include "models/review/ServingEvaluation.h"
#include "models/run/Serving.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Phrases.h"
#include "models/text/ServingText.h"

#include <QCoreApplication>

namespace lockstep {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(ServingSheet)
};

using Entries = std::vector<std::pair<Sheet::Column, Cell>>;

Cell measure(std::optional<double> value)
{
    return value ? Cell{.text = measureText(*value), .number = value} : Cell{};
}

Cell verdictCell(const EvaluatedRun& run, bool isJudged)
{
    if (!run.comparison)
        return {.text = Words::tr("baseline"), .tone = Tone::Dim};
    if (!isJudged)
        return {.text = Words::tr("not judged"), .tone = Tone::Dim};
    const Verdict verdict = run.comparison->verdict;
    return {.text = verdictSymbol(verdict) + u' ' + verdictText(verdict),
            .toolTip = sentence(run.comparison->findings.front().message),
            .copyText = verdictText(verdict),
            .tone = toneOf(verdict)};
}

void addJudgement(Entries& entries, const Evaluation& serving, const EvaluatedRun& run, bool isJudged)
{
    const Comparison* result = run.comparison.get();
    const bool namesBaseline = result && serving.withRole(Role::Baseline).size() > 1;
    const auto speedup = result ? result->speedup.overall : std::nullopt;
    const QString place = run.run->sources.empty() ? QString() : printable(run.run->sources.front().displayPath());
    entries.push_back({{{}, Words::tr("Run")}, {.text = printable(run.run->name), .toolTip = place}});
    entries.push_back({{{}, Words::tr("Speed verdict")}, verdictCell(run, isJudged)});
    entries.push_back({{{}, Words::tr("Baseline")},
                       {.text = namesBaseline ? printable(serving.find(*run.baseline)->run->name) : QString()}});
    entries.push_back({{{}, Words::tr("Same load")},
                       {.text = result ? comparableText(result->comparable) : QString(),
                        .tone = result && !result->comparable.value_or(true) ? Tone::Caution : Tone::Normal}});
    entries.push_back(
        {{{}, Words::tr("Speedup"), true}, {.text = speedup ? ratioText(*speedup) : QString(), .number = speedup}});
}

void addFigures(Entries& entries, const EvaluatedRun& run)
{
    const Serving& figures = *run.run->serving;
    entries.push_back({{Words::tr("Tokens/s"), Words::tr("Output"), true}, measure(figures.outputTokensPerS)});
    entries.push_back({{Words::tr("Tokens/s"), Words::tr("Total"), true}, measure(figures.totalTokensPerS)});
    for (const auto& [group, latency] :
         {std::pair(Words::tr("TTFT ms"), figures.ttft), {Words::tr("TPOT ms"), figures.tpot}}) {
        entries.push_back({{group, Words::tr("Mean"), true}, measure(latency.mean)});
        entries.push_back({{group, Words::tr("Median"), true}, measure(latency.median)});
        entries.push_back({{group, Words::tr("p99"), true}, measure(latency.p99)});
    }
    const auto add = [&](const QString& group, const QString& title, std::optional<double> value, const char* key) {
        const bool differs =
            run.comparison && std::ranges::count(run.comparison->differences, key, &SettingDifference::key) > 0;
        entries.push_back({{group, title, true},
                           {.text = workloadText(value),
                            .number = value && std::isfinite(*value) ? value : std::nullopt,
                            .tone = differs ? Tone::Caution : Tone::Normal}});
    };
    const QString requests = Words::tr("Requests");
    add(requests, Words::tr("Done"), figures.completed, "prompts");
    add(requests, Words::tr("Failed"), figures.failed, "");
    if (figures.failed > 0)
        entries.back().second.tone = Tone::Bad;
    add(requests, Words::tr("Rate"), figures.requestRate, "request_rate");
    add(requests, Words::tr("At once"), figures.concurrency, "concurrency");
    add(Words::tr("Tokens"), Words::tr("Input"), figures.inputTokens, "input_tokens");
    add(Words::tr("Tokens"), Words::tr("Output"), figures.outputTokens, "output_tokens");
}

} // namespace

Sheet servingSheet(const Evaluation& evaluation)
{
    const EvaluationPtr serving = evaluateServing(evaluation);
    Sheet sheet{.footnotes = servingFootnotes(judgesServing(evaluation))};
    for (const EvaluatedRun& run : serving->runs) {
        Entries entries;
        addJudgement(entries, *serving, run, judgesServing(evaluation));
        addFigures(entries, run);
        auto& row = sheet.rows.emplace_back();
        for (auto& [column, cell] : entries) {
            if (sheet.rows.size() == 1)
                sheet.columns.push_back(column);
            row.push_back({std::move(cell), run.id, column.title == Words::tr("Speedup")});
        }
    }
    sheet.dropEmptyColumns();
    return sheet;
}

Headline servingHeadline(const Evaluation& evaluation)
{
    const EvaluationPtr serving = evaluateServing(evaluation);
    const auto candidates = serving->withRole(Role::Candidate);
    if (candidates.empty()) {
        return {.badge = Words::tr("BASELINE"),
                .title = serving->runs.empty() ? QString() : printable(serving->runs.front().run->name),
                .reason = Words::tr("Open or drop another serving result to compare with this one.")};
    }
    const Verdict verdict = *serving->verdict();
    const EvaluatedRun& run = *std::ranges::min(candidates, {}, [&](const EvaluatedRun* each) {
        return std::pair(each->comparison->verdict != verdict, each->comparison->speedup.overall);
    });
    const Run& baseline = *serving->find(*run.baseline)->run;
    Headline words{.badge = Words::tr("NOT JUDGED"),
                   .title = Words::tr("%1 against %2").arg(printable(run.run->name), printable(baseline.name))};
    if (const QString change = servingChangeText(*baseline.serving, *run.run->serving); !change.isEmpty())
        words.title = labelled(words.title, change);
    if (candidates.size() > 1)
        words.title = Words::tr("%1 (the worst of %2)").arg(words.title, QString::number(candidates.size()));
    if (!run.comparison->findings.empty())
        words.reason = sentence(run.comparison->findings.front().message);
    if (judgesServing(evaluation)) {
        words.badge = verdictSymbol(verdict) + u' ' + verdictText(verdict);
        words.tone = toneOf(verdict);
    }
    return words;
}

std::vector<Card> servingCards(const Evaluation& evaluation)
{
    std::vector<Card> cards;
    const EvaluationPtr serving = evaluateServing(evaluation);
    for (const EvaluatedRun& run : serving->runs) {
        const QString name = printable(run.run->name);
        for (const Finding& finding : run.comparison ? run.comparison->findings : std::vector<Finding>()) {
            // It is the same for every row, and the headline says it.
            if (finding.code() != "serving-unjudged")
                cards.push_back(plainCard(finding, *run.run, name));
        }
        for (const Finding& finding : run.run->findings)
            cards.push_back(plainCard(finding, *run.run, name));
    }
    return cards;
}

} // namespace lockstep
