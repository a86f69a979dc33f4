#include "models/tables/Cards.h"

#include "models/analysis/OtherReadings.h"
#include "models/document/tables/DoubtMarks.h"
#include "models/document/tables/Tables.h"
#include "models/review/ChosenReadings.h"
#include "models/review/ReviewText.h"
#include "models/run/Ranges.h"
#include "models/tables/Running.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/PerformanceText.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

#include <algorithm>

namespace lockstep {

namespace {

Card cardOf(const Finding& finding, const EvaluatedRun& run, const QString& section)
{
    Card card{.section = section,
              .tone = toneOf(finding.severity),
              .text = sentence(finding.message),
              .detail = withoutOptions(advice(finding.message)),
              .remedies = remediesIn(advice(finding.message)),
              .place = {.step = finding.step, .position = finding.position, .run = run.id},
              .concernsConfig = finding.code() == "config-mismatch"};
    if (finding.code() == "step-offset" && finding.value)
        card.newShift = run.shift + *finding.value;
    return card;
}

/// With what can be done about the way that the log is read.
Card withReadings(Card card, const Finding& finding, const EvaluatedRun& run, const Evaluation& evaluation)
{
    const Doubt* doubt = findIn(run.run->doubts, finding.message, &Doubt::message);
    if (doubt) {
        card.doubt = keyOf(*doubt);
        card.doubtedRuns = runsInDoubt(evaluation.entries, card.doubt);
        card.hasOtherReading = hasOtherReading(*doubt);
    } else if (finding.code() == "reading-chosen") {
        card.doubt = finding.message.text("key");
    }
    const bool lacksLoss = finding.code() == "no-loss" || finding.code() == "no-steps";
    if ((lacksLoss || (doubt && !card.hasOtherReading)) && !run.run->sources.empty())
        card.misread = run.run->sources.front();
    return card;
}

void addHealth(std::vector<Card>& cards, const EvaluatedRun& run, const Evaluation& evaluation)
{
    std::vector<Finding> findings = doubtsAndFindings(*run.run);
    std::ranges::stable_sort(findings, std::greater(), &Finding::severity);
    const QString section = Tr::tr("The log of %1").arg(printable(run.shownName()));
    for (const Finding& finding : findings)
        cards.push_back(withReadings(cardOf(finding, run, section), finding, run, evaluation));
    if (const QStringList results = resultParts(*run.run); !results.isEmpty())
        cards.push_back(
            {.section = section, .tone = Tone::Normal, .text = Tr::tr("Results"), .detail = results.join('\n')});
}

/// With its file and line in words, for a page that has no log to show.
Card plainCard(const Finding& finding, const ItemInfo& item, const QString& section)
{
    const Cell cell = findingCells({finding}, item).front();
    return {.section = section, .tone = cell.tone, .text = cell.text, .detail = withoutOptions(cell.note)};
}

/// With the offer to waive the finding, or to take that back, if it is one of the verdict's reasons.
Card withWaiver(Card card, const Finding& finding, const Evaluation& evaluation)
{
    const auto isIt = [&](const Reason& reason) { return reason.isWaivable && reason.message == finding.message; };
    card.isWaived = std::ranges::any_of(evaluation.waived, isIt);
    if (card.isWaived || std::ranges::any_of(evaluation.reasons, isIt))
        card.waiver = finding.code();
    std::erase_if(card.remedies, [&](const Remedy& each) { return !card.waiver.empty() && each.name == card.waiver; });
    if (card.isWaived) {
        card.text = Tr::tr("Waived: %1").arg(card.text);
        card.detail.clear();
        card.remedies.clear();
        card.tone = Tone::Normal;
    }
    return card;
}

/// The reasons and waivers that a page about one part of the review would not list.
std::vector<Card> overallCards(Reason::Scope scope, const Evaluation& evaluation)
{
    std::vector<Card> cards;
    for (const auto* reasons : {&evaluation.reasons, &evaluation.waived}) {
        for (const Reason& reason : reasonsBeyond(scope, *reasons)) {
            // Pairs have their own panel, and may be hundreds.
            if (reason.scope == Reason::Scope::Pair)
                continue;
            const Card card{.section = Tr::tr("The review as a whole"),
                            .tone = toneOf(reason.severity),
                            .text = reasonText(reason, evaluation),
                            .detail = withoutOptions(reasonAdvice(reason)),
                            .remedies = remediesIn(reasonAdvice(reason))};
            cards.push_back(withWaiver(card, reason, evaluation));
        }
    }
    return cards;
}

bool lacksItsLog(const EvaluatedRun* run)
{
    return run && std::ranges::count(run->run->findings, "source-missing", &Finding::code) > 0;
}

/// The cause comes first.
std::vector<Card> comparisonCards(const Focus& focus)
{
    // A log that has gone is the cause of whatever the comparison says.
    if (!focus.comparison() || lacksItsLog(focus.run()) || lacksItsLog(focus.baseline()))
        return {};
    std::vector<Finding> findings = focus.comparison()->findings;
    if (const auto& cause = focus.comparison()->cause) {
        std::erase_if(findings, [&](const Finding& each) { return each.message == cause->message; });
        findings.insert(findings.begin(), *cause);
    }
    const QString section = printable(focus.run()->shownName());
    std::vector<Card> cards;
    cards.reserve(findings.size());
    for (const Finding& finding : findings) {
        Card card = cardOf(finding, *focus.run(), section);
        if (finding.code() == "no-loss" && finding.message.id() != "no-loss/profiles") {
            const bool isOfBaseline = finding.message.id() == "no-loss/baseline";
            card = withReadings(card, finding, isOfBaseline ? *focus.baseline() : *focus.run(), *focus.evaluation());
        }
        cards.push_back(withWaiver(card, finding, *focus.evaluation()));
    }
    if (const auto& cause = focus.comparison()->cause; cause && !cause->settings.empty())
        cards.front().concernsConfig = true;
    return cards;
}

bool repeats(const Headline& headline, const Card& card)
{
    return headline.title.contains(card.text) || headline.reason.contains(card.text);
}

/// Opens one card and folds the others. What the headline says already gives way to the advice.
void openOnly(std::vector<Card>& cards, std::size_t index, const Headline& headline)
{
    for (Card& card : cards)
        card.isFolded = true;
    if (index >= cards.size())
        return;
    const auto open = cards.begin() + static_cast<std::ptrdiff_t>(index);
    open->isFolded = false;
    // It must stay plain what a waiver is for.
    if (open->waiver.empty() && repeats(headline, *open) && !open->detail.isEmpty())
        open->text = std::exchange(open->detail, {});
    std::rotate(cards.begin(), open, open + 1);
}

} // namespace

std::vector<Card> findingCards(const Focus& focus)
{
    const Evaluation& evaluation = *focus.evaluation();
    std::vector<Card> cards = overallCards(Reason::Scope::Pair, evaluation);
    const EvaluatedRun* run = focus.run();
    if (!run)
        return cards;
    const Comparison* result = focus.comparison();
    const std::size_t firstOwn = cards.size();
    const bool hasOwnAnswer = result && (result->cause || !result->reasons.empty());
    const std::vector<Card> own = comparisonCards(focus);
    cards.insert(cards.end(), own.begin(), own.end());
    addHealth(cards, *run, evaluation);
    if (focus.baseline())
        addHealth(cards, *focus.baseline(), evaluation);

    std::size_t open = hasOwnAnswer ? firstOwn : 0;
    // What would only repeat the headline, with no advice, makes way for the next finding.
    if (hasOwnAnswer && own.size() > 1 && own[0].detail.isEmpty() && own[0].waiver.empty() && !own[0].newShift
        && repeats(focus.headline(), own[0]))
        ++open;
    // A reading that is in doubt comes before all that rests on it.
    const auto doubt = std::ranges::find_if(cards, [](const Card& card) { return !card.doubtedRuns.empty(); });
    if (result && doubt != cards.end() && std::ranges::count(result->reasons, "reading-in-doubt", &Finding::code) > 0)
        open = static_cast<std::size_t>(doubt - cards.begin());
    if (result && focus.running().contains(run->id)) {
        open = 0;
        cards.insert(
            cards.begin(),
            {.tone = Tone::Good,
             .text =
                 Tr::tr("No point is outside the tolerance up to step %1.").arg(stepText(lastJudgedStep(*result)))});
    }
    openOnly(cards, open, focus.headline());
    // The pair is named above the list.
    if (open >= firstOwn && open < firstOwn + own.size())
        cards.front().section.clear();
    if (run->shift != 0) {
        cards.insert(cards.begin(),
                     {.tone = Tone::Good,
                      .text = Tr::tr("Applied: this run's steps are shifted by %1.").arg(signedText(run->shift)),
                      .newShift = 0});
    }
    return cards;
}

std::vector<Card> checkCards(const Focus& focus)
{
    std::vector<Card> cards;
    if (!focus.comparison())
        return cards;
    const Rule& rule = focus.evaluation()->options.rule;
    const QString section = Tr::tr("Rule: %1").arg(printable(rule.name));
    const std::vector<CheckResult>& checks = focus.comparison()->checks;
    for (const Table::Row& row : checkTable(*focus.comparison()).rows) {
        const auto& [check, steps, measured, outcome] = std::tie(row[0].text, row[1].text, row[2].text, row[3]);
        const auto result = std::ranges::find(checks, check, [](const auto& each) { return checkText(each.check); });
        const QString where = steps.isEmpty() ? steps : Tr::tr("Steps %1").arg(steps);
        cards.push_back({.section = section,
                         .tone = outcome.tone,
                         .text = labelled(check, outcome.text),
                         .detail = QString(measured + '\n' + where).trimmed(),
                         .place = {.step = result->step}});
    }
    if (!rule.description.empty() || !rule.source.empty()) {
        cards.push_back({.section = section,
                         .tone = Tone::Normal,
                         .text = rule.description.empty() ? printable(rule.name) : resourceText(rule.description),
                         .detail = rule.source.empty() ? "" : Tr::tr("Source: %1").arg(resourceText(rule.source))});
    }
    return cards;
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

std::vector<Card> servingCards(const Focus& focus)
{
    const Evaluation& evaluation = *focus.evaluation();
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
