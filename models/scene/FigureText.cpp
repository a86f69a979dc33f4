#include "models/scene/FigureText.h"

#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"

#include <QCoreApplication>

namespace lockstep {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(FigureText)
};

using Candidates = std::vector<const EvaluatedRun*>;

constexpr std::size_t MostNotesOnOneRun = 3;
constexpr std::size_t MostNotes = 4;

std::size_t countOf(const Candidates& candidates, Verdict verdict)
{
    return std::ranges::count(candidates, verdict, [](const EvaluatedRun* run) { return run->comparison->verdict; });
}

QString titleOf(const Evaluation& evaluation, const Candidates& candidates)
{
    if (candidates.empty()) {
        const auto shown = std::ranges::count(evaluation.runs, true, &EvaluatedRun::shown);
        const QString metric = printable(evaluation.options.metric);
        if (shown != 1)
            return Words::tr("%1 of %2 runs").arg(metric, countText(static_cast<double>(shown)));
        return Words::tr("%1: %2").arg(
            printable(std::ranges::find(evaluation.runs, true, &EvaluatedRun::shown)->run->name), metric);
    }
    std::set<RunId> baselines;
    for (const EvaluatedRun* run : candidates)
        baselines.insert(*run->baseline);
    return Words::tr("%1 against %2")
        .arg(candidates.size() == 1 ? printable(candidates.front()->run->name)
                                    : Words::tr("%1 runs").arg(candidates.size()),
             baselines.size() == 1 ? printable(evaluation.find(*baselines.begin())->run->name)
                                   : Words::tr("%1 baselines").arg(baselines.size()));
}

QString stepsLine(StepRange steps)
{
    return (steps.first == steps.last ? Words::tr("Step %1") : Words::tr("Steps %1")).arg(rangeText(steps));
}

QString windowLine(const Scene& scene, const Candidates& candidates)
{
    if (!scene.window)
        return {};
    const bool isShared =
        std::ranges::all_of(candidates, [&](auto* run) { return run->comparison->window == scene.window; });
    return isShared ? stepsLine(*scene.window)
                    : Words::tr("Each pair's own steps, within %1").arg(rangeText(*scene.window));
}

QString comparableLine(const Candidates& candidates)
{
    const auto count = [&](std::optional<bool> state) {
        return std::ranges::count(candidates, state, [](auto* run) { return run->comparison->comparable; });
    };
    const auto first = candidates.front()->comparison->comparable;
    return Words::tr("Comparable: %1")
        .arg(count(first) == std::ssize(candidates) ? comparableText(first)
                                                    : Words::tr("%1 of %2").arg(count(true)).arg(candidates.size()));
}

QString outcomeOf(const Candidates& candidates, bool percent)
{
    if (candidates.size() == 1) {
        const Comparison& comparison = *candidates.front()->comparison;
        QString worst = worstText(comparison);
        if (percent && comparison.worst && comparison.worst->delta != 0)
            worst += QStringLiteral(" (%1)").arg(percentText(std::abs(comparison.worst->relative)));
        return dotted({outlierCountText(comparison), worst});
    }
    QStringList parts;
    for (const auto& [verdict, text] : {std::pair(Verdict::Fail, Words::tr("%1 of %2 fail")),
                                        {Verdict::Inconclusive, Words::tr("%1 of %2 inconclusive")},
                                        {Verdict::Pass, Words::tr("%1 of %2 pass")}}) {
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
        parts << Words::tr("%1 of %2 points outside").arg(countText(outliers), countText(points));
    return dotted(parts);
}

/// The heading and the table give the count of outliers already.
bool isSaidElsewhere(const Finding& finding, const std::string& metric)
{
    const auto& arguments = finding.message.arguments();
    return finding.message.id() == "outliers/any" && arguments.contains("metric")
           && arguments.at("metric") == Message::Argument(metric);
}

std::vector<const Finding*> topFindings(const std::vector<Finding>& findings, const std::string& metric)
{
    std::vector<const Finding*> top;
    for (const Finding& finding : findings) {
        if (!isSaidElsewhere(finding, metric) && top.size() < MostNotesOnOneRun
            && (top.empty() || finding.severity != Severity::Info))
            top.push_back(&finding);
    }
    return top;
}

std::optional<Verdict> toneOf(const Finding& finding)
{
    if (finding.severity == Severity::Info)
        return std::nullopt;
    return finding.severity == Severity::Error ? Verdict::Fail : Verdict::Inconclusive;
}

std::vector<FigureNote> notesOnOne(const std::vector<Finding>& findings, const std::string& metric)
{
    std::vector<FigureNote> notes;
    for (const Finding* finding : topFindings(findings, metric)) {
        const QString next = notes.empty() ? advice(finding->message) : QString();
        notes.push_back({{}, (sentence(finding->message) + u' ' + next).trimmed(), toneOf(*finding)});
    }
    return notes;
}

/// Runs that have the same kind of finding. The first one's numbers are given.
struct SharedFinding {
    const Finding* finding = nullptr;
    QStringList runs;
    bool isReason = false; ///< for an inconclusive verdict
};

std::vector<SharedFinding> sharedFindings(Candidates candidates)
{
    // An inconclusive verdict means nothing without its reason, and a pass with a warning is easy to overlook.
    std::ranges::stable_sort(candidates, {}, [](const EvaluatedRun* run) {
        return std::pair(run->comparison->verdict != Verdict::Inconclusive, run->comparison->verdict != Verdict::Pass);
    });
    std::vector<SharedFinding> shared;
    for (std::size_t rank = 0; rank < MostNotesOnOneRun; ++rank) {
        for (const EvaluatedRun* run : candidates) {
            const auto top = topFindings(run->comparison->findings, run->comparison->metric);
            if (rank >= top.size() || top[rank]->severity == Severity::Info)
                continue;
            auto same = std::ranges::find(shared, top[rank]->message.id(),
                                          [](const SharedFinding& each) { return each.finding->message.id(); });
            if (same == shared.end())
                same = shared.insert(same, {top[rank]});
            same->runs << printable(run->run->name);
            same->isReason |= rank == 0 && run->comparison->verdict == Verdict::Inconclusive;
        }
    }
    return shared;
}

std::vector<FigureNote> notesOnSeveral(const Candidates& candidates)
{
    std::vector<FigureNote> notes;
    std::size_t leftOut = 0;
    for (auto [finding, runs, isReason] : sharedFindings(candidates)) {
        if (notes.size() >= MostNotes && !isReason) {
            ++leftOut;
            continue;
        }
        runs.removeDuplicates();
        FigureNote note{runs.takeFirst(), sentence(finding->message), toneOf(*finding)};
        if (runs.size() > 1 && runs.size() + 1 == std::ssize(candidates))
            note.text += u' ' + Words::tr("Similar for the other %1.").arg(runs.size());
        else if (!runs.isEmpty())
            note.text += u' ' + Words::tr("Similar for %1.").arg(runs.join(QStringLiteral(", ")));
        notes.push_back(std::move(note));
    }
    if (leftOut > 0)
        notes.push_back({{}, Words::tr("Further findings, not shown: %1.").arg(leftOut)});
    return notes;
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
        return Words::tr("Rule: %1").arg(ruleText(options));
    return Words::tr("Rule %1: %2").arg(printable(name), ruleText(options));
}

FigureHeading headingOf(const Scene& scene)
{
    const Evaluation& evaluation = *scene.evaluation;
    const Candidates candidates = shownCandidates(evaluation);
    FigureHeading heading{.title = titleOf(evaluation, candidates)};
    if (candidates.empty()) {
        heading.terms = dotted(
            {scene.panes.front().lines.empty() ? QString() : stepsLine(scene.home), Words::tr("Nothing is compared")});
        return heading;
    }
    for (const Verdict verdict : {Verdict::Pass, Verdict::Inconclusive, Verdict::Fail}) {
        if (countOf(candidates, verdict) > 0)
            heading.verdict = verdict;
    }
    const auto hidden =
        std::ranges::count(evaluation.runs, Role::Candidate, &EvaluatedRun::role) - std::ssize(candidates);
    heading.terms = dotted({windowLine(scene, candidates), ruleLine(evaluation.options), comparableLine(candidates),
                            hidden > 0 ? Words::tr("Candidates not shown: %1").arg(hidden) : QString()});
    heading.outcome = outcomeOf(candidates, scene.deltaPane()->percent);
    return heading;
}

std::vector<FigureNote> notesOf(const Scene& scene)
{
    const Evaluation& evaluation = *scene.evaluation;
    const Candidates candidates = shownCandidates(evaluation);
    if (candidates.size() == 1)
        return notesOnOne(candidates.front()->comparison->findings, evaluation.options.metric);
    if (evaluation.runs.size() == 1)
        return notesOnOne(evaluation.runs.front().run->findings, evaluation.options.metric);
    return notesOnSeveral(candidates);
}

} // namespace lockstep
