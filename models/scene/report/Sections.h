#pragma once

#include "models/scene/report/Contents.h"

// The parts of a report, and the words that they share.
namespace lockstep::report {

void addSummary(Document& document, const Evaluation& evaluation);
/// The verdict and the counts, for each submission where there are several.
void addHeadline(Document& document, const Evaluation& evaluation);
/// What the logs say of the runs that didn't end well, if there are any.
void addHealth(Document& document, const Evaluation& evaluation);
void addPerformance(Document& document, const Evaluation& evaluation);
void addServing(Document& document, const Evaluation& evaluation);
void addCandidate(Document& document, const Evaluation& evaluation, const EvaluatedRun& run, std::size_t number);
void addAppendix(Document& document, const Evaluation& evaluation, const Origins& origins);

/// Empty for a run that isn't there.
QString nameOf(const Evaluation& evaluation, std::optional<RunId> id);
/// Empty for a run that is in none.
QString submissionOf(const Evaluation& evaluation, const EvaluatedRun& run);
Cell verdictCell(Verdict verdict);
/// How the run ended and whether its log is the one reviewed, with what ails its baseline as the detail.
Cell healthCell(const Evaluation& evaluation, const EvaluatedRun& run);
/// Since the review was saved.
bool isLogChangedOrMissing(const Run& run);
/// Empty without a decision.
Cell decisionCell(Decision decision);
Cell comparableCell(const Comparison& comparison);
/// With the advice as its detail.
Cell findingCell(const Finding& finding);
/// After the name of the run, and with its line.
Cell namedFindingCell(const Finding& finding, const ItemInfo& run);
Cell annotationCell(const Annotation& annotation);
/// Empty when no window is given.
QString windowText(const Window& window);
/// Empty when nothing is waived.
QString waivedText(const CompareOptions& options);

} // namespace lockstep::report
