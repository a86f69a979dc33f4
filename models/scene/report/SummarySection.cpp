#include "models/analysis/integrity/Integrity.h"
#include "models/review/ReviewText.h"
#include "models/scene/report/OutputsSection.h"
#include "models/scene/report/Sections.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

namespace lockstep::report {
namespace {

using Candidates = std::vector<const EvaluatedRun*>;

/// Points to what the verdict alone would hide.
Cell markedVerdict(const Comparison& comparison)
{
    Cell cell = verdictCell(comparison.verdict);
    if (std::ranges::any_of(comparison.findings, concernsIntegrity))
        cell.detail = Tr::tr("see Integrity");
    return cell;
}

QString decisionTally(const Candidates& candidates)
{
    QStringList parts;
    for (const Decision decision : {Decision::Accept, Decision::Reject, Decision::NeedsRerun, Decision::None}) {
        const auto count = std::ranges::count(candidates, decision, &EvaluatedRun::decision);
        if (count == 0 || (decision == Decision::None && parts.isEmpty()))
            continue;
        const QString name = decision == Decision::None ? Tr::tr("Undecided") : decisionText(decision);
        parts << (candidates.size() == 1 ? name : Tr::tr("%1: %2").arg(name, countText(static_cast<double>(count))));
    }
    return parts.join(QStringLiteral("  ·  "));
}

void addTerms(Document& document, const Evaluation& evaluation, const Candidates& candidates)
{
    CompareOptions options = evaluation.options;
    options.waived.clear();
    const auto baselines = evaluation.withRole(Role::Baseline);
    document.addFacts(
        {{Tr::tr("Baseline"), {baselines.size() == 1 ? nameOf(evaluation, baselines.front()->id) : QString()}},
         {Tr::tr("Metric"), {printable(options.metric)}},
         {Tr::tr("Rule"), {Tr::tr("%1: %2").arg(printable(options.rule.name), ruleText(options))}},
         {Tr::tr("Window"), {windowText(options.window)}},
         {Tr::tr("Waived"), {waivedText(evaluation.options), Verdict::Inconclusive}},
         {Tr::tr("Reviewer's decisions"), {decisionTally(candidates)}}});
}

/// The run's baseline and submission, where there are several and its name doesn't tell.
QString contextOf(const Evaluation& evaluation, const EvaluatedRun& run)
{
    const QString name = nameOf(evaluation, run.id);
    const QString baseline = nameOf(evaluation, run.baseline);
    const QString submission = submissionOf(evaluation, run);
    QStringList parts;
    if (evaluation.submissions.size() > 1 && !submission.isEmpty() && !name.startsWith(submission + u'/'))
        parts << submission;
    if (evaluation.withRole(Role::Baseline).size() > 1 && name.section(u'/', -1) != baseline)
        parts << Tr::tr("against %1").arg(baseline);
    return joinedClauses(parts);
}

Table verdictTable(const Evaluation& evaluation, const Candidates& candidates)
{
    Table table{.columns = {{Tr::tr("No."), true},
                            {Tr::tr("Run")},
                            {Tr::tr("Computed\nverdict")},
                            {Tr::tr("Health")},
                            {Tr::tr("Reviewer's\ndecision")},
                            {Tr::tr("Comparable")},
                            {Tr::tr("Points\noutside"), true},
                            {Tr::tr("Max |Δ|"), true},
                            {Tr::tr("Page"), true}}};
    for (const EvaluatedRun* run : candidates) {
        const Comparison& result = *run->comparison;
        const bool isCounted = result.band && !result.judged.empty();
        const QString outside =
            QStringLiteral("%1 / %2").arg(countText(result.outliers.size()), countText(result.judged.size()));
        table.rows.push_back({dim(QString::number(table.rows.size() + 1)),
                              {.text = nameOf(evaluation, run->id), .detail = contextOf(evaluation, *run)},
                              markedVerdict(result),
                              healthCell(evaluation, *run),
                              decisionCell(run->decision),
                              comparableCell(result),
                              {isCounted ? outside : QString()},
                              {result.worst ? numberText(std::abs(result.worst->delta), 3) : QString()},
                              {.weight = Cell::Weight::Dim, .pageOf = run->id}});
    }
    return table;
}

/// What a verdict alone would hide: integrity findings.
Table integrityTable(const Evaluation& evaluation, const Candidates& candidates)
{
    Table table{.columns = {{Tr::tr("Run")}, {Tr::tr("Finding")}}};

    for (const EvaluatedRun* run : candidates) {
        for (const Finding& finding : run->comparison->findings) {
            if (concernsIntegrity(finding))
                table.rows.push_back({{nameOf(evaluation, run->id)}, {sentence(finding.message)}});
        }
    }
    return table;
}

void addChecklist(Document& document, const Evaluation& evaluation, const EvaluatedSubmission& submission)
{
    document.addTopic(Tr::tr("Submission: %1").arg(printable(submission.submission.name)));
    document.addParagraph(dim(checklistText(submission)));
    Table table{.columns = {{Tr::tr("Case")},
                            {Tr::tr("Submitted run")},
                            {Tr::tr("Status")},
                            {Tr::tr("Verdict")},
                            {Tr::tr("Since the submission before")}}};
    for (const ChecklistItem& item : submission.checklist) {
        const EvaluatedRun* run = item.run ? evaluation.find(*item.run) : nullptr;
        Cell status{statusText(item.status)};
        if (item.status != ChecklistItem::Status::Matched)
            status = {status.text, Verdict::Inconclusive, Cell::Weight::Strong};
        table.rows.push_back({{nameOf(evaluation, item.baseline)},
                              {nameOf(evaluation, item.run)},
                              status,
                              run && run->comparison ? markedVerdict(*run->comparison) : Cell(),
                              {changeText(item, evaluation)}});
    }
    document.addTable(std::move(table));
}

/// The notes and comments that belong in no candidate's section.
std::vector<Cell> generalNotes(const Evaluation& evaluation, const Candidates& candidates)
{
    const auto hasSection = [&](std::optional<RunId> id) {
        return std::ranges::any_of(candidates, [id](const EvaluatedRun* run) { return run->id == id; });
    };
    std::vector<Cell> notes;
    for (const Annotation& annotation : evaluation.notes.annotations) {
        if (hasSection(annotation.run))
            continue;
        notes.push_back(annotationCell(annotation));
        notes.back().detail = nameOf(evaluation, annotation.run);
    }
    for (const EvaluatedRun& run : evaluation.runs) {
        const QString words = (decisionText(run.decision) + u'\n' + typedText(run.comment)).trimmed();
        if (!hasSection(run.id) && !words.isEmpty())
            notes.push_back({.text = words, .detail = nameOf(evaluation, run.id)});
    }
    return notes;
}

} // namespace

void addSummary(Document& document, const Evaluation& evaluation)
{
    const Candidates candidates = reportedCandidates(evaluation);
    document.blocks.emplace_back(Heading{document.title, Heading::Level::Title});
    document.addParagraph({typedText(evaluation.notes.caption)});
    addHeadline(document, evaluation);
    if (candidates.empty()) {
        if (!evaluation.runs.empty() || evaluation.entries.empty())
            document.addParagraph(dim(Tr::tr("Nothing is compared: no run is held against a baseline.")));
    } else {

        addTerms(document, evaluation, candidates);
        document.addTopic(Tr::tr("Verdicts"));
        document.addTable(verdictTable(evaluation, candidates));
    }
    addHealth(document, evaluation);
    if (Table table = integrityTable(evaluation, candidates); !table.rows.empty()) {
        document.addTopic(Tr::tr("Integrity"));
        document.addTable(std::move(table));
    }
    for (const EvaluatedSubmission& submission : evaluation.submissions)
        addChecklist(document, evaluation, submission);
    if (!evaluation.runs.empty())
        addPerformance(document, evaluation);
    addOutputsSummary(document, evaluation);
    addServing(document, evaluation);
    if (const auto notes = generalNotes(evaluation, candidates); !notes.empty()) {
        document.addTopic(Tr::tr("Notes"));
        document.addList(notes);
    }
    document.blocks.emplace_back(Blanks{{Tr::tr("Reviewer"), Tr::tr("Signature"), Tr::tr("Date")}});
}

} // namespace lockstep::report
