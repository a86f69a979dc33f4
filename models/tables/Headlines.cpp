#include "models/tables/Headlines.h"

#include "models/analysis/integrity/Integrity.h"
#include "models/analysis/serving/ServingComparison.h"
#include "models/document/Cell.h"
#include "models/review/ReviewText.h"
#include "models/review/results/StudyText.h"
#include "models/text/AnswerText.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/Phrases.h"
#include "models/text/ServingText.h"
#include "models/text/Tr.h"

#include <algorithm>

namespace lockstep {

namespace {

QString joined(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(QStringLiteral("  ·  "));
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

Headline pairHeadline(const Focus& focus)
{
    const EvaluatedRun* run = focus.run();
    if (!run)
        return {};
    const QString name = printable(run->run->name);
    if (!run->comparison || !focus.baseline()) {
        const bool hasCandidates = focus.evaluation()->comparesAnything();
        return {.badge = run->role == Role::Baseline ? Tr::tr("BASELINE") : Tr::tr("UNCOMPARED"),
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
            .tone = isDoubted ? Tone::Caution : toneOf(result.verdict),
            .title = title,
            .reason = missingLogText(focus).value_or(reasonFor(result))};
}

/// Without training runs, the page of another part heads the window, and so shows the overall verdict.
Headline pageHeadline(Headline own, Reason::Scope scope, const Evaluation& evaluation)
{
    if (!evaluation.runs.empty() || !evaluation.verdict)
        return own;
    own.badge = verdictLabel(*evaluation.verdict);
    own.tone = toneOf(*evaluation.verdict);
    if (const auto& reasons = evaluation.reasons.empty() ? evaluation.waived : evaluation.reasons;
        !reasons.empty() && reasons.front().scope != scope)
        own.reason = firstBeyond(scope, evaluation);
    return own;
}

} // namespace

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

Headline headline(const Focus& focus)
{
    const Evaluation& evaluation = *focus.evaluation();
    Headline pair = pairHeadline(focus);
    const QString tally = joined({studyLead(evaluation), tallyText(evaluation)});
    const QString beyond = firstBeyond(Reason::Scope::Pair, evaluation);
    const bool isLonePair =
        tally.isEmpty() && beyond.isEmpty() && focus.comparison() && focus.run()->role == Role::Candidate;
    if (!evaluation.verdict || isLonePair)
        return pair;
    const QString ofPair = labelled(pair.title, joined({pair.badge, pair.reason}));
    const QString title = joined({tally, beyond});
    return {.badge = verdictLabel(*evaluation.verdict),
            .tone = toneOf(*evaluation.verdict),
            .title = title.isEmpty() ? Tr::tr("The review as a whole") : title,
            .reason = ofPair};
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

QString headlineText(const Evaluation& evaluation)
{
    Focus focus;
    focus.setEvaluation(std::make_shared<const Evaluation>(evaluation));
    const Headline words = showsTraining(evaluation) ? headline(focus)
                           : evaluation.outputs      ? outputsHeadline(evaluation)
                                                     : servingHeadline(evaluation);
    QStringList lines = studyLines(evaluation);
    lines.removeIf([&](const QString& line) { return words.title.contains(line); });
    return joined({labelled(words.badge, words.title), words.reason, lines.join(u' ')});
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

} // namespace lockstep
