#include "models/scene/FigureText.h"

#include "models/review/ReviewText.h"
#include "models/scene/Annotating.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

namespace lockstep {
namespace {

std::size_t countOf(const RunList& candidates, Verdict verdict)
{
    return std::ranges::count(candidates, verdict, [](const EvaluatedRun* run) { return run->comparison->verdict; });
}

QString titleOf(const Evaluation& evaluation, const RunList& candidates)
{
    if (candidates.empty()) {
        const auto shown = shownRuns(evaluation);
        const QString metric = printable(evaluation.options.metric);
        return shown.size() == 1 ? Tr::tr("%1: %2").arg(printable(shown.front()->shownName()), metric)
                                 : Tr::tr("%1 of %2 runs").arg(metric, countText(static_cast<double>(shown.size())));
    }
    std::set<RunId> baselines;
    for (const EvaluatedRun* run : candidates)
        baselines.insert(*run->baseline);
    return Tr::tr("%1 against %2")
        .arg(candidates.size() == 1 ? printable(candidates.front()->shownName())
                                    : Tr::tr("%1 runs").arg(candidates.size()),
             baselines.size() == 1 ? printable(evaluation.find(*baselines.begin())->shownName())
                                   : Tr::tr("%1 baselines").arg(baselines.size()));
}

QString windowLine(const Scene& scene, const RunList& candidates)
{
    if (!scene.window)
        return {};
    const bool isShared =
        std::ranges::all_of(candidates, [&](auto* run) { return run->comparison->window == scene.window; });
    return isShared ? stepsLine(*scene.window)
                    : Tr::tr("Each pair's own steps, within %1").arg(rangeText(*scene.window));
}

/// The settings for which some candidates are not comparable.
std::vector<std::string> settingsAtOdds(const RunList& candidates)
{
    std::vector<std::string> keys;
    for (const EvaluatedRun* run : candidates) {
        if (run->comparison->comparable != false)
            continue;
        // The gravest come first, and those of a lesser class would only distract.
        std::optional<SettingClass> gravest;
        for (const SettingDifference& difference : run->comparison->differences) {
            const SettingClass own = difference.settingClass;
            if (!difference.isKnownOnBothSides() || (own != SettingClass::Work && own != SettingClass::Batches))
                continue;
            gravest = gravest.value_or(own);
            if (own == gravest && std::ranges::count(keys, difference.key) == 0)
                keys.push_back(difference.key);
        }
    }
    return keys;
}

QString comparableLine(const RunList& candidates)
{
    const auto count = [&](std::optional<bool> state) {
        return std::ranges::count(candidates, state, [](auto* run) { return run->comparison->comparable; });
    };
    const auto first = candidates.front()->comparison->comparable;
    const QString line =
        Tr::tr("Comparable: %1")
            .arg(count(first) == std::ssize(candidates) ? comparableText(first)
                                                        : Tr::tr("%1 of %2").arg(count(true)).arg(candidates.size()));
    const std::vector<std::string> keys = settingsAtOdds(candidates);
    return keys.empty() ? line : Tr::tr("%1 (different %2)").arg(line, settingLabels(keys));
}

QString decisionLine(const RunList& candidates)
{
    QStringList parts;
    for (const Decision decision : {Decision::Accept, Decision::Reject, Decision::NeedsRerun}) {
        const auto count = std::ranges::count(candidates, decision, &EvaluatedRun::decision);
        if (count > 0 && candidates.size() == 1)
            parts << decisionText(decision);
        else if (count > 0)
            parts << Tr::tr("%1 %2 of %3").arg(decisionText(decision)).arg(count).arg(candidates.size());
    }
    return parts.isEmpty() ? QString() : Tr::tr("Reviewer: %1").arg(joinedClauses(parts));
}

QString outcomeOf(const RunList& candidates)
{
    if (candidates.size() == 1) {
        const Comparison& comparison = *candidates.front()->comparison;
        return dotted({outlierCountText(comparison), worstText(comparison)});
    }
    QStringList parts;
    for (const auto& [verdict, text] : {std::pair(Verdict::Fail, Tr::tr("%1 of %2 fail")),
                                        {Verdict::Inconclusive, Tr::tr("%1 of %2 inconclusive")},
                                        {Verdict::Pass, Tr::tr("%1 of %2 pass")}}) {
        if (const std::size_t count = countOf(candidates, verdict); count > 0)
            parts << text.arg(count).arg(candidates.size());
    }
    std::size_t points = 0;
    std::size_t outliers = 0;
    for (const EvaluatedRun* run : candidates) {
        points += run->comparison->band ? run->comparison->judged.size() : 0;
        outliers += run->comparison->outliers.size();
    }
    if (points > 0)
        parts << Tr::tr("%1 of %2 points outside").arg(countText(outliers), countText(points));
    return dotted(parts);
}

} // namespace

QString dotted(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(QStringLiteral("  ·  "));
}

QString ruleLine(const CompareOptions& options)
{
    const std::string& name = options.rule.name;
    if (name.empty() || name == "default" || name == "custom")
        return Tr::tr("Rule: %1").arg(ruleText(options));
    return Tr::tr("Rule %1: %2").arg(printable(name), ruleText(options));
}

FigureHeading headingOf(const Scene& scene, const QString& ownTitle)
{
    const Evaluation& evaluation = *scene.evaluation;
    const RunList candidates = shownCandidates(evaluation);
    FigureHeading heading{.title = ownTitle, .decision = decisionLine(candidates)};
    // Under the reviewer's own title, the figure still says what it compares.
    QString subject = titleOf(evaluation, candidates);
    if (heading.title.isEmpty())
        std::swap(heading.title, subject);
    if (candidates.empty()) {
        heading.terms = dotted({subject, scene.panes.front().lines.empty() ? QString() : stepsLine(scene.home),
                                Tr::tr("Nothing is compared")});
        if (evaluation.withRole(Role::Candidate).empty())
            heading.verdict = evaluation.verdict;
        return heading;
    }
    for (const Verdict verdict : {Verdict::Pass, Verdict::Inconclusive, Verdict::Fail}) {
        if (countOf(candidates, verdict) > 0)
            heading.verdict = verdict;
    }
    const auto hidden =
        std::ranges::count(evaluation.runs, Role::Candidate, &EvaluatedRun::role) - std::ssize(candidates);
    heading.terms =
        dotted({subject, windowLine(scene, candidates), ruleLine(evaluation.options), comparableLine(candidates),
                hidden > 0 ? Tr::tr("Candidates not shown: %1").arg(hidden) : QString()});
    if (hidden == 0)
        heading.verdict = evaluation.verdict.value_or(*heading.verdict);
    else if (evaluation.verdict)
        heading.terms = dotted({heading.terms, verdictLines(evaluation).front()});
    heading.outcome = outcomeOf(candidates);
    return heading;
}

} // namespace lockstep
