#pragma once

#include "models/review/Evaluation.h"

#include <QString>

// Plain text, shared by the window, the report and the command line.
namespace lockstep {

/// Accepted, Rejected, Needs rerun; empty for none.
QString decisionText(Decision decision);
/// matched, missing, unmatched
QString statusText(ChecklistItem::Status status);
/// "FAIL → PASS", "same log as before", "new"; empty in a first submission.
QString changeText(const ChecklistItem& item, const Evaluation& evaluation);
/// "3 matched, 1 missing, 0 unmatched", and whether it repeats an earlier submission.
QString checklistText(const EvaluatedSubmission& submission);

} // namespace lockstep
