#pragma once

#include "models/review/Evaluation.h"

#include <QStringList>

// Plain text, shared by the window, the report and the command line.
namespace lockstep {

/// Accepted, Rejected, Needs rerun; empty for none.
QString decisionText(Decision decision);
/// matched, missing, unmatched
QString statusText(ChecklistItem::Status status);
/// "FAIL → PASS", "same log as before", "new"; empty in a first submission.
QString changeText(const ChecklistItem& item, const Evaluation& evaluation);
/// A side of the study, in the user's language where no run gave its name.
QString sideText(const std::string& name);

/// "3 matched, 1 missing, 0 unmatched", and whether it repeats an earlier submission.
QString checklistText(const EvaluatedSubmission& submission);

/// "✗ FAIL"
QString verdictLabel(Verdict verdict);
/// Its sentence, after the name of the item that it is about and before its cause.
QString reasonText(const Reason& reason, const Evaluation& evaluation);
/// The same with the item's whole name, for scripts.
QString wholeReasonText(const Reason& reason, const Evaluation& evaluation);
/// What would settle it.
QString reasonAdvice(const Reason& reason);
/// The reasons that a view of one part of the review doesn't show by itself.
std::vector<Reason> reasonsBeyond(Reason::Scope scope, const std::vector<Reason>& reasons);
/// The overall verdict, then its first reasons and waivers, a line each. Empty without a verdict.
QStringList verdictLines(const Evaluation& evaluation);

} // namespace lockstep
