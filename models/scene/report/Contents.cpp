#include "models/review/ReviewText.h"
#include "models/review/ShownPaths.h"
#include "models/scene/report/OutputsSection.h"
#include "models/scene/report/Sections.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

namespace lockstep::report {
namespace {

/// Alone with its baseline, every candidate can have the colour that stands out best from grey.
constexpr int CandidateColour = 1;

QString titleOf(const Evaluation& evaluation)
{
    if (const QString title = printable(evaluation.notes.title).trimmed(); !title.isEmpty())
        return title;
    QStringList names;
    for (const EvaluatedSubmission& each : evaluation.submissions)
        names << printable(each.submission.name);
    if (names.size() == 1)
        return Tr::tr("Review of %1").arg(names.front());
    if (names.size() > 1)
        return Tr::tr("Review of %1 and %2").arg(listed(names.first(names.size() - 1)), names.back());
    if (evaluation.runs.empty())
        return evaluation.outputs ? Tr::tr("Comparison of inference outputs") : Tr::tr("Comparison of serving speed");
    const auto candidates = reportedCandidates(evaluation);
    if (candidates.size() != 1)
        return Tr::tr("Comparison of training runs");
    return Tr::tr("%1 against %2")
        .arg(nameOf(evaluation, candidates.front()->id), nameOf(evaluation, candidates.front()->baseline));
}

} // namespace

Document documentOf(const Evaluation& evaluation, const Origins& origins)
{
    Document document{.title = titleOf(evaluation),
                      .imprint = QStringLiteral("Lockstep %1  ·  %2").arg(origins.version, origins.time)};
    addSummary(document, evaluation);
    std::size_t number = 0;
    for (const EvaluatedRun* run : reportedCandidates(evaluation))
        addCandidate(document, evaluation, *run, ++number);
    addOutputsSection(document, evaluation);
    addAppendix(document, evaluation, origins);
    document.rewriteTexts(ShownPaths(evaluation.entries, evaluation.skipped));
    return document;
}

std::vector<const EvaluatedRun*> reportedCandidates(const Evaluation& evaluation)
{
    std::vector<const EvaluatedRun*> candidates = evaluation.withRole(Role::Candidate);
    std::erase_if(candidates, [](const EvaluatedRun* run) { return !run->comparison || !run->baseline; });
    return candidates;
}

EvaluationPtr figureSubject(const Evaluation& evaluation, const EvaluatedRun& candidate)
{
    auto subject = std::make_shared<Evaluation>(evaluation);
    std::erase_if(subject->runs, [&](const EvaluatedRun& run) {
        const bool isRepeat = run.role == Role::Repeat && run.baseline == candidate.baseline;
        return run.id != candidate.id && run.id != candidate.baseline && !isRepeat;
    });
    for (EvaluatedRun& run : subject->runs) {
        run.shown = run.shown || run.role != Role::Repeat;
        run.decision = Decision::None;
        run.comment.clear();
        if (run.id == candidate.id) {
            auto comparison = std::make_shared<Comparison>(*run.comparison);
            comparison->findings.clear();
            run.comparison = std::move(comparison);
            run.colourSlot = CandidateColour;
        }
    }
    subject->verdict = candidate.comparison->verdict;
    subject->reasons.clear();
    subject->waived.clear();
    subject->submissions.clear();
    subject->notes.title.clear();
    subject->notes.caption.clear();
    std::erase_if(subject->notes.annotations,
                  [&](const Annotation& annotation) { return annotation.run && !subject->find(*annotation.run); });
    return subject;
}

QString nameOf(const Evaluation& evaluation, std::optional<RunId> id)
{
    const EvaluatedRun* run = id ? evaluation.find(*id) : nullptr;
    return run ? printable(run->run->name) : QString();
}

QString submissionOf(const Evaluation& evaluation, const EvaluatedRun& run)
{
    for (const EvaluatedSubmission& each : evaluation.submissions) {
        if (each.submission.id == run.submission)
            return printable(each.submission.name);
    }
    return {};
}

Cell verdictCell(Verdict verdict)
{
    return {verdictSymbol(verdict) + QChar::Nbsp + verdictText(verdict), verdict, Cell::Weight::Strong};
}

Cell decisionCell(Decision decision)
{
    // Colour is kept for what was computed.
    return {.text = decisionText(decision), .weight = Cell::Weight::Strong};
}

Cell comparableCell(const Comparison& comparison)
{
    const QString text = comparableText(comparison.comparable);
    if (!comparison.comparable)
        return dim(text);
    return *comparison.comparable ? Cell{text} : Cell{text, Verdict::Inconclusive};
}

Cell findingCell(const Finding& finding)
{
    Cell cell{.text = sentence(finding.message), .detail = advice(finding.message)};
    if (finding.severity != Severity::Info)
        cell.tone = finding.severity == Severity::Error ? Verdict::Fail : Verdict::Inconclusive;
    return cell;
}

Cell namedFindingCell(const Finding& finding, const ItemInfo& run)
{
    Cell cell = findingCell(finding);
    const QString place = placeText(finding, run);
    cell.text = labelled(place.isEmpty() ? printable(run.name) : place, cell.text);
    return cell;
}

Cell annotationCell(const Annotation& annotation)
{
    QString place = annotation.kind == Annotation::Kind::Range
                        ? Tr::tr("Steps %1").arg(rangeText({annotation.step, annotation.lastStep}))
                        : Tr::tr("Step %1").arg(stepText(annotation.step));
    if (!annotation.metric.empty())
        place = Tr::tr("%1 of %2").arg(place, printable(annotation.metric));
    return {annotation.text.empty() ? place : Tr::tr("%1: %2").arg(place, typedText(annotation.text))};
}

QString windowText(const Window& window)
{
    QStringList parts;
    if (window.first && window.last)
        parts << Tr::tr("steps %1").arg(rangeText({*window.first, *window.last}));
    else if (window.first)
        parts << Tr::tr("from step %1").arg(stepText(*window.first));
    else if (window.last)
        parts << Tr::tr("up to step %1").arg(stepText(*window.last));
    if (window.lastCount)
        parts << Tr::tr("the last %1 shared records").arg(*window.lastCount);
    return joinedClauses(parts);
}

QString waivedText(const CompareOptions& options)
{
    return settingLabels({options.waived.begin(), options.waived.end()});
}

} // namespace lockstep::report
