#pragma once

#include "models/scene/report/Contents.h"

// The parts of a report, and the words that they share.
namespace lockstep::report {

void addSummary(Document& document, const Evaluation& evaluation);
void addPerformance(Document& document, const Evaluation& evaluation);
void addCandidate(Document& document, const Evaluation& evaluation, const EvaluatedRun& run, std::size_t number);
void addAppendix(Document& document, const Evaluation& evaluation, const Origins& origins);

/// Empty for a run that isn't there.
QString nameOf(const Evaluation& evaluation, std::optional<RunId> id);
/// Empty for a run that is in none.
QString submissionOf(const Evaluation& evaluation, const EvaluatedRun& run);
Cell verdictCell(Verdict verdict);
/// Empty without a decision.
Cell decisionCell(Decision decision);
Cell comparableCell(const Comparison& comparison);
/// With the advice as its detail.
Cell findingCell(const Finding& finding);
Cell annotationCell(const Annotation& annotation);
/// Empty when no window is given.
QString windowText(const Window& window);
/// Empty when nothing is waived.
QString waivedText(const CompareOptions& options);

} // namespace lockstep::report
