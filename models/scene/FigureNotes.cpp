// The findings and comments under a figure.
#include "models/review/ReviewText.h"
#include "models/review/ShownPaths.h"
#include "models/scene/Annotating.h"
#include "models/scene/FigureText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

#include <utility>

namespace lockstep {
namespace {

constexpr std::size_t MostNotesOnOneRun = 3;
constexpr std::size_t MostNotes = 4;
constexpr std::size_t MostComments = 8;
constexpr qsizetype MostNames = 5;

QString namesText(const QStringList& names)
{
    const QString first = listed(names.mid(0, MostNames));
    return names.size() <= MostNames ? first : Tr::tr("%1 and %2 more").arg(first, countText(names.size() - MostNames));
}

/// The heading and the table give the count of outliers already.
bool isSaidElsewhere(const Finding& finding, const std::string& metric)
{
    return finding.message.id() == "outliers/any" && finding.message.text("metric") == metric;
}

bool namesSettings(const Finding* finding)
{
    return finding->code() == "config-mismatch" && finding->severity != Severity::Info;
}

std::vector<const Finding*> topFindings(const std::vector<Finding>& findings, const std::string& metric)
{
    std::vector<const Finding*> top;
    for (const Finding& finding : findings) {
        const bool hasRoom =
            top.size() < MostNotesOnOneRun || (namesSettings(&finding) && std::ranges::none_of(top, namesSettings));
        if (!isSaidElsewhere(finding, metric) && hasRoom && (top.empty() || finding.severity != Severity::Info))
            top.push_back(&finding);
    }
    return top;
}

std::vector<FigureNote> notesOnOne(const std::vector<Finding>& findings, const std::string& metric)
{
    std::vector<FigureNote> notes;
    for (const Finding* finding : topFindings(findings, metric)) {
        const QString next = notes.empty() ? advice(finding->message) : QString();
        notes.push_back({{}, (sentence(finding->message) + u' ' + next).trimmed(), toneOf(finding->severity)});
    }
    return notes;
}

/// Runs that have the same kind of finding. The first one's numbers are given.
struct SharedFinding {
    const Finding* finding = nullptr;
    QStringList runs; ///< for which it reads the same
    QStringList similarRuns;
    bool isReason = false; ///< for an inconclusive verdict, or for not being comparable
};

/// A finding about one setting or metric is not like one about another.
bool isSameKind(const Message& one, const Message& other)
{
    const auto agreeOn = [&](const char* name) {
        return !one.arguments().contains(name) || !other.arguments().contains(name)
               || one.arguments().at(name) == other.arguments().at(name);
    };
    return one.id() == other.id() && agreeOn("key") && agreeOn("metric");
}

std::vector<SharedFinding> sharedFindings(RunList candidates)
{
    // An inconclusive verdict means nothing without its reason, and a pass with a warning is easy to overlook.
    std::ranges::stable_sort(candidates, {}, [](const EvaluatedRun* run) {
        return std::pair(run->comparison->verdict != Verdict::Inconclusive, run->comparison->verdict != Verdict::Pass);
    });
    std::vector<SharedFinding> shared;
    for (std::size_t rank = 0; rank <= MostNotesOnOneRun; ++rank) {
        for (const EvaluatedRun* run : candidates) {
            const auto top = topFindings(run->comparison->findings, run->comparison->metric);
            if (rank >= top.size() || top[rank]->severity == Severity::Info)
                continue;
            const Message& message = top[rank]->message;
            auto same = std::ranges::find_if(
                shared, [&](const SharedFinding& each) { return isSameKind(each.finding->message, message); });
            if (same == shared.end())
                same = shared.insert(same, {top[rank]});
            (sentence(message) == sentence(same->finding->message) ? same->runs : same->similarRuns)
                << printable(run->shownName());
            same->isReason |= (rank == 0 && run->comparison->verdict == Verdict::Inconclusive)
                              || std::cmp_equal(rank, std::ranges::find_if(top, namesSettings) - top.begin());
        }
    }
    return shared;
}

std::vector<FigureNote> notesOnSeveral(const RunList& candidates)
{
    std::vector<FigureNote> notes;
    std::size_t leftOut = 0;
    for (auto [finding, runs, similar, isReason] : sharedFindings(candidates)) {
        if (notes.size() >= MostNotes && !isReason) {
            ++leftOut;
            continue;
        }
        runs.removeDuplicates();
        similar.removeDuplicates();
        similar.removeIf([&same = runs](const QString& name) { return same.contains(name); });
        const bool isOfAll = runs.size() + similar.size() == std::ssize(candidates);
        FigureNote note{isOfAll && similar.isEmpty() ? Tr::tr("All %1 candidates").arg(runs.size()) : namesText(runs),
                        sentence(finding->message), toneOf(finding->severity)};
        if (isOfAll && similar.size() > 1)
            note.text += u' ' + Tr::tr("Similar for the other %1.").arg(similar.size());
        else if (!similar.isEmpty())
            note.text += u' ' + Tr::tr("Similar for %1.").arg(namesText(similar));
        notes.push_back(std::move(note));
    }
    if (leftOut > 0)
        notes.push_back({{}, Tr::tr("Further findings, not shown: %1.").arg(leftOut)});
    return notes;
}

std::vector<FigureNote> withShownPaths(std::vector<FigureNote> notes, const Evaluation& evaluation)
{
    const ShownPaths shown(evaluation.entries, evaluation.skipped);
    for (FigureNote& note : notes)
        note.text = shown(note.text);
    return notes;
}

} // namespace

std::vector<FigureNote> overallNotes(Reason::Scope scope, const Evaluation& evaluation)
{
    std::vector<FigureNote> notes;
    const auto add = [&](const std::vector<Reason>& reasons, const QString& pattern) {
        for (const Reason& reason : reasons | std::views::take(MostNotes))
            notes.push_back({{}, pattern.arg(reasonText(reason, evaluation)), toneOf(reason.severity)});
        if (reasons.size() > MostNotes)
            notes.push_back({{}, Tr::tr("Further findings, not shown: %1.").arg(reasons.size() - MostNotes)});
    };
    add(reasonsBeyond(scope, evaluation.reasons), QStringLiteral("%1"));
    add(evaluation.waived, Tr::tr("Waived: %1"));
    return withShownPaths(std::move(notes), evaluation);
}

std::vector<FigureNote> notesOf(const Scene& scene)
{
    const Evaluation& evaluation = *scene.evaluation;
    const RunList candidates = shownCandidates(evaluation);
    if (candidates.size() == 1) {
        // overallNotes() has the waived ones.
        const Comparison& result = *candidates.front()->comparison;
        std::vector<Finding> findings = result.findings;
        std::erase_if(findings, [&](const Finding& each) {
            return std::ranges::count(result.waived, each.message, &Finding::message) > 0;
        });
        return withShownPaths(notesOnOne(findings, evaluation.options.metric), evaluation);
    }
    if (evaluation.runs.size() == 1)
        return withShownPaths(notesOnOne(evaluation.runs.front().run->findings, evaluation.options.metric), evaluation);
    return withShownPaths(notesOnSeveral(candidates), evaluation);
}

std::vector<FigureNote> commentsOf(const Scene& scene)
{
    std::vector<FigureNote> comments;
    for (const EvaluatedRun& run : scene.evaluation->runs) {
        if (const QStringList lines = typedLines(run.comment); run.shown && !lines.isEmpty())
            comments.push_back({Tr::tr("Reviewer, on %1").arg(printable(run.shownName())), lines.join(u' ')});
    }
    if (const std::size_t all = comments.size(); all > MostComments) {
        comments.resize(MostComments);
        comments.push_back({{}, Tr::tr("Further comments, not shown: %1.").arg(all - MostComments)});
    }
    return comments;
}

} // namespace lockstep
