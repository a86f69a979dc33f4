#include "models/tables/Cards.h"

#include "models/analysis/integrity/Integrity.h"
#include "models/review/ReviewText.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

namespace lockstep {
namespace {

constexpr auto Separator = u"  ·  ";

QString joined(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(QStringView(Separator));
}

Tone toneOf(Severity severity)
{
    if (severity == Severity::Info)
        return Tone::Normal;
    return severity == Severity::Error ? Tone::Bad : Tone::Caution;
}

Tone toneOf(CheckResult::Outcome outcome)
{
    using enum CheckResult::Outcome;
    if (outcome == NotApplicable)
        return Tone::Dim;
    if (outcome == Held)
        return Tone::Good;
    return outcome == Broken ? Tone::Bad : Tone::Caution;
}

Card cardOf(const Finding& finding, const EvaluatedRun& run, const QString& section)
{
    Card card{.section = section,
              .tone = toneOf(finding.severity),
              .text = sentence(finding.message),
              .detail = advice(finding.message),
              .place = {.step = finding.step, .position = finding.position, .run = run.id},
              .concernsConfig = finding.code() == "config-mismatch"};
    if (finding.code() == "step-offset" && finding.value)
        card.newShift = run.shift + *finding.value;
    return card;
}

void addHealth(std::vector<Card>& cards, const EvaluatedRun& run)
{
    std::vector<Finding> findings = run.run->findings;
    std::ranges::stable_sort(findings, std::greater(), &Finding::severity);
    const QString section = Tr::tr("The log of %1").arg(printable(run.run->name));
    for (const Finding& finding : findings)
        cards.push_back(cardOf(finding, run, section));
}

/// A log that has gone is the cause of whatever else the comparison says.
std::optional<QString> missingLogText(const Focus& focus)
{
    for (const EvaluatedRun* run : {focus.run(), focus.baseline()}) {
        for (const Finding& finding : run->run->findings) {
            if (finding.code() == "source-missing")
                return Tr::tr("%1: %2").arg(printable(run->run->name), sentence(finding.message));
        }
    }
    return {};
}

/// The gravest reason from outside that part of the review, or else the first waiver.
QString firstBeyond(Reason::Scope scope, const Evaluation& evaluation)
{
    if (const auto reasons = reasonsBeyond(scope, evaluation.reasons); !reasons.empty())
        return reasonText(reasons.front(), evaluation);
    const auto waived = reasonsBeyond(scope, evaluation.waived);
    return waived.empty() ? QString() : Tr::tr("Waived: %1").arg(reasonText(waived.front(), evaluation));
}

QString reasonFor(const Comparison& result)
{
    const bool passed = result.verdict == Verdict::Pass;
    if (!passed && !result.findings.empty())
        return sentence(result.findings.front().message);
    if (!result.waived.empty())
        return Tr::tr("Waived: %1").arg(sentence(result.waived.front().message));
    // A pass with a warning must not read as a clean one.
    const auto warning =
        std::ranges::find_if(result.findings, [](const Finding& f) { return f.severity != Severity::Info; });
    if (warning != result.findings.end())
        return sentence(warning->message);
    return joined({outlierCountText(result), worstText(result)});
}

} // namespace

Card plainCard(const Finding& finding, const ItemInfo& run, const QString& section)
{
    return {.section = section,
            .tone = toneOf(finding.severity),
            .text = sentence(finding.message),
            .detail = joined({placeText(finding, run), advice(finding.message)})};
}

Card withWaiver(Card card, const Finding& finding, const Evaluation& evaluation)
{
    const auto isIt = [&](const Reason& reason) { return reason.isWaivable && reason.message == finding.message; };
    card.isWaived = std::ranges::any_of(evaluation.waived, isIt);
    if (card.isWaived || std::ranges::any_of(evaluation.reasons, isIt))
        card.waiver = finding.code();
    if (card.isWaived) {
        card.text = Tr::tr("Waived: %1").arg(card.text);
        card.detail.clear();
        card.tone = Tone::Normal;
    }
    return card;
}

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
                            .detail = reasonAdvice(reason)};
            cards.push_back(withWaiver(card, reason, evaluation));
        }
    }
    return cards;
}

std::vector<Card> findingCards(const Focus& focus)
{
    std::vector<Card> cards = overallCards(Reason::Scope::Pair, *focus.evaluation());
    const EvaluatedRun* run = focus.run();
    if (!run)
        return cards;
    const QString section = cards.empty() ? QString() : printable(run->run->name);
    if (run->shift != 0) {
        cards.push_back({.section = section,
                         .tone = Tone::Good,
                         .text = Tr::tr("Applied: this run's steps are shifted by %1.").arg(signedText(run->shift)),
                         .newShift = 0});
    }
    if (run->comparison && !(focus.baseline() && missingLogText(focus))) {
        for (const Finding& finding : run->comparison->findings)
            cards.push_back(withWaiver(cardOf(finding, *run, section), finding, *focus.evaluation()));
    }
    addHealth(cards, *run);
    if (focus.baseline())
        addHealth(cards, *focus.baseline());
    return cards;
}

std::vector<Card> checkCards(const Focus& focus)
{
    std::vector<Card> cards;
    if (!focus.comparison())
        return cards;
    const Rule& rule = focus.evaluation()->options.rule;
    const QString section = Tr::tr("Rule: %1").arg(printable(rule.name));
    for (const CheckResult& result : focus.comparison()->checks) {
        QStringList lines{measuredText(result)};
        if (result.range)
            lines << Tr::tr("Steps %1").arg(rangeText(*result.range));
        lines.removeAll(QString());
        cards.push_back({.section = section,
                         .tone = toneOf(result.outcome),
                         .text = Tr::tr("%1: %2").arg(checkText(result.check), outcomeText(result.outcome)),
                         .detail = lines.join('\n'),
                         .place = {.step = result.step}});
    }
    if (!rule.description.empty() || !rule.source.empty()) {
        cards.push_back({.section = section,
                         .tone = Tone::Normal,
                         .text = rule.description.empty() ? printable(rule.name) : resourceText(rule.description),
                         .detail = rule.source.empty() ? "" : Tr::tr("Source: %1").arg(resourceText(rule.source))});
    }
    return cards;
}

static Headline pairHeadline(const Focus& focus)
{
    const EvaluatedRun* run = focus.run();
    if (!run)
        return {};
    const QString name = printable(run->run->name);
    if (!run->comparison || !focus.baseline()) {
        const bool hasCandidates = focus.evaluation()->comparesAnything();
        return {.badge = run->role == Role::Baseline ? Tr::tr("BASELINE") : Tr::tr("NO BASELINE"),
                .title = name,
                .reason = hasCandidates ? Tr::tr("Choose a candidate in the table to see its verdict.")
                                        : Tr::tr("Open or drop another run to compare with this one.")};
    }
    const Comparison& result = *run->comparison;
    const QString title = Tr::tr("%1 against %2").arg(name, printable(focus.baseline()->run->name));
    if (run->role == Role::Repeat) {
        return {.badge = Tr::tr("REPEAT"),
                .title = title,
                .reason = joined({Tr::tr("It sets the noise floor and gets no verdict"), worstText(result)})};
    }
    const bool isDoubted = result.verdict == Verdict::Pass && std::ranges::any_of(result.findings, concernsIntegrity);
    return {.badge = verdictLabel(result.verdict),
            .tone = isDoubted ? Tone::Caution : lockstep::toneOf(result.verdict),
            .title = title,
            .reason = missingLogText(focus).value_or(reasonFor(result))};
}

Headline headline(const Focus& focus)
{
    const Evaluation& evaluation = *focus.evaluation();
    Headline pair = pairHeadline(focus);
    const QString tally = tallyText(evaluation);
    const QString beyond = firstBeyond(Reason::Scope::Pair, evaluation);
    const bool isLonePair =
        tally.isEmpty() && beyond.isEmpty() && focus.comparison() && focus.run()->role == Role::Candidate;
    if (!evaluation.verdict || isLonePair)
        return pair;
    const QString ofPair = labelled(pair.title, joined({pair.badge, pair.reason}));
    const QString title = joined({tally, beyond});
    return {.badge = verdictLabel(*evaluation.verdict),
            .tone = lockstep::toneOf(*evaluation.verdict),
            .title = title.isEmpty() ? Tr::tr("The review as a whole") : title,
            .reason = ofPair};
}

Headline pageHeadline(Headline own, Reason::Scope scope, const Evaluation& evaluation)
{
    if (!evaluation.runs.empty() || !evaluation.verdict)
        return own;
    own.badge = verdictLabel(*evaluation.verdict);
    own.tone = lockstep::toneOf(*evaluation.verdict);
    if (const auto& reasons = evaluation.reasons.empty() ? evaluation.waived : evaluation.reasons;
        !reasons.empty() && reasons.front().scope != scope)
        own.reason = firstBeyond(scope, evaluation);
    return own;
}

} // namespace lockstep
