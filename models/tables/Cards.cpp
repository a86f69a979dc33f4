#include "models/tables/Cards.h"

#include "models/analysis/integrity/Integrity.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Phrases.h"

#include <QCoreApplication>

namespace lockstep {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Cards)
};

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
    const QString section = Words::tr("The log of %1").arg(printable(run.run->name));
    for (const Finding& finding : findings)
        cards.push_back(cardOf(finding, run, section));
}

/// A log that has gone is the cause of whatever else the comparison says.
std::optional<QString> missingLogText(const Focus& focus)
{
    for (const EvaluatedRun* run : {focus.run(), focus.baseline()}) {
        for (const Finding& finding : run->run->findings) {
            if (finding.code() == "source-missing")
                return Words::tr("%1: %2").arg(printable(run->run->name), sentence(finding.message));
        }
    }
    return {};
}

QString reasonFor(const Comparison& result)
{
    const bool passed = result.verdict == Verdict::Pass;
    if (!passed && !result.findings.empty())
        return sentence(result.findings.front().message);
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

std::vector<Card> findingCards(const Focus& focus)
{
    std::vector<Card> cards;
    const EvaluatedRun* run = focus.run();
    if (!run)
        return cards;
    if (run->shift != 0) {
        cards.push_back({.tone = Tone::Good,
                         .text = Words::tr("Applied: this run's steps are shifted by %1.").arg(signedText(run->shift)),
                         .newShift = 0});
    }
    if (run->comparison && !(focus.baseline() && missingLogText(focus))) {
        for (const Finding& finding : run->comparison->findings)
            cards.push_back(cardOf(finding, *run, {}));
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
    const QString section = Words::tr("Rule: %1").arg(printable(rule.name));
    for (const CheckResult& result : focus.comparison()->checks) {
        QStringList lines{measuredText(result)};
        if (result.range)
            lines << Words::tr("Steps %1").arg(rangeText(*result.range));
        lines.removeAll(QString());
        cards.push_back({.section = section,
                         .tone = toneOf(result.outcome),
                         .text = Words::tr("%1: %2").arg(checkText(result.check), outcomeText(result.outcome)),
                         .detail = lines.join('\n'),
                         .place = {.step = result.step}});
    }
    if (!rule.description.empty() || !rule.source.empty()) {
        cards.push_back({.section = section,
                         .tone = Tone::Normal,
                         .text = rule.description.empty() ? printable(rule.name) : resourceText(rule.description),
                         .detail = rule.source.empty() ? "" : Words::tr("Source: %1").arg(resourceText(rule.source))});
    }
    return cards;
}

Headline headline(const Focus& focus)
{
    const EvaluatedRun* run = focus.run();
    if (!run)
        return {};
    const QString name = printable(run->run->name);
    if (!run->comparison || !focus.baseline()) {
        const bool hasCandidates = focus.evaluation()->verdict().has_value();
        return {.badge = run->role == Role::Baseline ? Words::tr("BASELINE") : Words::tr("NO BASELINE"),
                .title = name,
                .reason = hasCandidates ? Words::tr("Choose a candidate in the table to see its verdict.")
                                        : Words::tr("Open or drop another run to compare with this one.")};
    }
    const Comparison& result = *run->comparison;
    const QString title = Words::tr("%1 against %2").arg(name, printable(focus.baseline()->run->name));
    if (run->role == Role::Repeat) {
        return {.badge = Words::tr("REPEAT"),
                .title = title,
                .reason = joined({Words::tr("It sets the noise floor and gets no verdict"), worstText(result)})};
    }
    const bool isDoubted = result.verdict == Verdict::Pass && std::ranges::any_of(result.findings, concernsIntegrity);
    return {.badge = verdictSymbol(result.verdict) + ' ' + verdictText(result.verdict),
            .tone = isDoubted ? Tone::Caution : lockstep::toneOf(result.verdict),
            .title = title,
            .reason = missingLogText(focus).value_or(reasonFor(result))};
}

QString tallyText(const Evaluation& evaluation)
{
    std::map<Verdict, int> counts;
    int candidates = 0;
    for (const EvaluatedRun& run : evaluation.runs) {
        if (run.role == Role::Candidate && run.comparison) {
            ++counts[run.comparison->verdict];
            ++candidates;
        }
    }
    if (candidates < 2)
        return {};
    const auto part = [&](Verdict verdict, const QString& pattern) {
        return counts[verdict] > 0 ? pattern.arg(counts[verdict]) : QString();
    };
    return joined({part(Verdict::Fail, Words::tr("%1 fail")), part(Verdict::Inconclusive, Words::tr("%1 inconclusive")),
                   part(Verdict::Pass, Words::tr("%1 pass"))});
}

} // namespace lockstep
