#include "models/document/sections/Sections.h"

#include "models/analysis/RunHealth.h"
#include "models/analysis/integrity/Integrity.h"
#include "models/document/Cell.h"
#include "models/document/tables/DoubtMarks.h"
#include "models/document/tables/RunColumns.h"
#include "models/document/tables/Tables.h"
#include "models/review/ReviewText.h"
#include "models/run/Serving.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Phrases.h"
#include "models/text/ServingText.h"
#include "models/text/Tr.h"

#include <algorithm>

namespace lockstep {

namespace {

QString decisionTally(const RunList& candidates)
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

void addTerms(Document& document, const Evaluation& evaluation, const RunList& candidates)
{
    CompareOptions options = evaluation.options;
    options.waived.clear();
    const bool hasRule = !holdsOnlyDumps(evaluation);
    const auto baselines = evaluation.withRole(Role::Baseline);
    document.addFacts(
        {{Tr::tr("Baseline"), {baselines.size() == 1 ? nameOf(evaluation, baselines.front()->id) : QString()}},
         {Tr::tr("Metric"), {hasRule ? printable(options.metric) : QString()}},
         {Tr::tr("Rule"),
          {hasRule ? Tr::tr("%1: %2").arg(printable(options.rule.name), ruleText(options)) : QString()}},
         {Tr::tr("Window"), {windowText(options.window)}},
         {Tr::tr("Waived"), {.text = waivedText(evaluation.options), .tone = Tone::Caution}},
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

Table verdictTable(const Evaluation& evaluation, const RunList& candidates)
{
    auto columns = runColumns(evaluation, {"run", "verdict", "health", "decision", "comparable", "outliers", "worst"});
    // Only candidates have rows here, so each also speaks for its baseline.
    columns[0].cell = [&](const EvaluatedRun& run) {
        return Cell{printable(run.shownName()), contextOf(evaluation, run)};
    };
    columns[1].longTitle = Tr::tr("Computed\nverdict");
    columns[2].cell = [&](const EvaluatedRun& run) {
        const Cell own = healthCell(run);
        const Cell other = healthCell(*evaluation.find(*run.baseline));
        return Cell{.text = own.text,
                    .note = other.isPlaceholder ? QString() : Tr::tr("baseline: %1").arg(other.text),
                    .tone = own.tone};
    };
    int number = 0;
    columns.insert(columns.begin(),
                   {{"number", Tr::tr("No."), true}, [&](auto&) { return dimCell(QString::number(++number)); }});
    columns.push_back({{PageColumnId, Tr::tr("Page"), true}, [](auto&) { return dimCell("–"); }});
    return printedRunTable(columns, candidates);
}

/// What a verdict alone would hide: runs that ended badly, and integrity findings.
void addDoubts(Document& document, const Evaluation& evaluation)
{
    Table health{.columns = {{"run", Tr::tr("Run")}, {"finding", Tr::tr("Finding")}}};
    Table integrity = health;
    for (const EvaluatedRun& run : evaluation.runs) {
        if (const auto finding = healthOf(*run.run).finding)
            health.rows.push_back({nameCell(run.shownName()), {sentence(finding->message)}});
        if (run.role != Role::Candidate || !run.comparison)
            continue;
        for (const Finding& finding : run.comparison->findings) {
            if (concernsIntegrity(finding))
                integrity.rows.push_back({nameCell(run.shownName()), {sentence(finding.message)}});
        }
    }
    document.addTable(std::move(health), Tr::tr("Runs that ended badly"));
    document.addTable(std::move(integrity), Tr::tr("Integrity"));
}

Table performanceTable(const Evaluation& evaluation)
{
    RunList runs;
    std::ranges::transform(evaluation.runs, std::back_inserter(runs), [](const EvaluatedRun& run) { return &run; });
    if (std::ranges::none_of(runs, hasSpeedOrMemory))
        return {.footnotes = {Tr::tr("The logs give no step times, rates or memory.")}};
    Table table = printedRunTable(runColumns(evaluation, {"run", "step-time", "median", "samples", "tokens", "memory",
                                                          "speedup", "window-speedup", "device-speedup"}),
                                  runs);
    for (std::size_t row = 0; row < runs.size(); ++row)
        table.rows[row].front().isStrong = runs[row]->role == Role::Baseline;
    table.footnotes << Tr::tr("Each run follows its baseline. A blank is a figure that the log doesn't give.");
    if (std::ranges::any_of(evaluation.runs,
                            [](const EvaluatedRun& run) { return run.isOtherModel || run.role == Role::Uncompared; }))
        table.footnotes << Tr::tr("A run that matches no baseline has no speedup.");
    table.footnotes << doubtFootnotes(runs) << speedFootnotes(evaluation, runs);
    return table;
}

/// The notes and comments that belong in no candidate's section.
std::vector<Cell> generalNotes(const Evaluation& evaluation, const RunList& candidates)
{
    const auto hasSection = [&](std::optional<RunId> id) {
        return std::ranges::any_of(candidates, [id](const EvaluatedRun* run) { return run->id == id; });
    };
    std::vector<Cell> notes;
    for (const Annotation& annotation : evaluation.notes.annotations) {
        if (hasSection(annotation.run))
            continue;
        notes.push_back(annotationCell(annotation));
        notes.back().note = nameOf(evaluation, annotation.run);
    }
    for (const EvaluatedRun& run : evaluation.runs) {
        const QString words = (decisionText(run.decision) + u'\n' + typedText(run.comment)).trimmed();
        if (!hasSection(run.id) && !words.isEmpty())
            notes.push_back({.text = words, .note = nameOf(evaluation, run.id)});
    }
    return notes;
}

} // namespace

void addChecklists(Document& document, const Evaluation& evaluation)
{
    for (const EvaluatedSubmission& submission : evaluation.submissions) {
        document.addHeading(
            Tr::tr("Submission %1: %2").arg(printable(submission.submission.name), checklistText(submission)),
            Heading::Level::Part);
        document.addTable(checklistTable(evaluation, submission));
    }
}

void addServing(Document& document, const Evaluation& evaluation)
{
    if (evaluation.serving.empty())
        return;
    Table table = servingTable(evaluation);
    if (evaluation.options.minSpeedup)
        table.footnotes << Tr::tr("The least speedup is %1.").arg(ratioText(*evaluation.options.minSpeedup));
    document.addHeading(Tr::tr("Serving speed"), Heading::Level::Part);
    document.addTable(std::move(table));

    std::vector<std::pair<QString, Cell>> workloads;
    std::vector<Cell> findings;
    for (const EvaluatedItem& run : evaluation.serving) {
        const Serving& result = *run.item.as<Serving>();
        const QString name = printable(result.name);
        Cell workload{joinedClauses(servingWorkloadParts(result))};
        if (run.comparison) {
            const Serving& baseline = *evaluation.item(*run.baseline).item.as<Serving>();
            const QString against = Tr::tr("against %1").arg(printable(baseline.name));
            const QString change = servingChangeText(baseline, result);
            workload.note = change.isEmpty() ? against : labelled(against, change);
            std::ranges::move(findingCells(run.comparison->findings, result, name), std::back_inserter(findings));
        }
        std::ranges::move(findingCells(result.findings, result, name), std::back_inserter(findings));
        workloads.emplace_back(name, workload);
    }
    document.addFacts(std::move(workloads));
    document.addBullets(std::move(findings));
}

void addSummary(Document& document, const Evaluation& evaluation)
{
    const RunList candidates = reportedCandidates(evaluation);
    document.addHeading(document.title, Heading::Level::Title);
    document.addParagraph({typedText(evaluation.notes.caption)});
    addVerdict(document, evaluation);
    if (!candidates.empty()) {
        addTerms(document, evaluation, candidates);
        document.addTable(verdictTable(evaluation, candidates), Tr::tr("Verdicts"));
    } else if (!evaluation.runs.empty() || evaluation.entries.empty()) {
        document.addParagraph(dimCell(Tr::tr("Nothing is compared: no run is held against a baseline.")));
    }
    addDoubts(document, evaluation);
    addChecklists(document, evaluation);
    if (!evaluation.runs.empty())
        document.addTable(performanceTable(evaluation), Tr::tr("Performance"));
    if (evaluation.outputs)
        addOutputsSummary(document, evaluation);
    addServing(document, evaluation);
    document.addBullets(generalNotes(evaluation, candidates), Tr::tr("Notes"));
    document.blocks.emplace_back(Blanks{{Tr::tr("Reviewer"), Tr::tr("Signature"), Tr::tr("Date")}});
}

} // namespace lockstep
