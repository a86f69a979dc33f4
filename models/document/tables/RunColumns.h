#pragma once

#include "models/document/Table.h"
#include "models/review/Evaluation.h"

namespace lockstep {

using RunColumn = ColumnOf<EvaluatedRun>;
using RunList = std::vector<const EvaluatedRun*>;

/// All that is told of a run in a table, the name first. They refer to the evaluation.
std::vector<RunColumn> runColumns(const Evaluation& evaluation);
/// Those with these ids, in this order.
std::vector<RunColumn> runColumns(const Evaluation& evaluation, const QStringList& ids);
/// For a figure or a page: with long titles, without empty columns, and with words for the figures that are lacking.
Table printedRunTable(const std::vector<RunColumn>& columns, const RunList& runs);
bool hasSpeedOrMemory(const EvaluatedRun* run);
/// Where the speedup of two profiles is not the ratio of their step times, why.
QStringList profileFootnotes(const Evaluation& evaluation, const RunList& runs);
/// What the marks on these runs' speed and memory mean, and which steps were timed.
QStringList speedFootnotes(const Evaluation& evaluation, const RunList& runs);

/// Cut after so many characters, for a note.
QString shortenedTo(qsizetype longest, const QString& text);
/// With a note where the verdict alone would hide a warning or an integrity finding.
Cell runVerdictCell(const EvaluatedRun& run);
/// What a person decided, with their comment as its note. Blank if they have done neither.
Cell decisionCell(const EvaluatedRun& run);
/// How the run ended, and whether its log is the one reviewed. A placeholder if all is well.
Cell healthCell(const EvaluatedRun& run);
/// One for each mode that any run has evidence of.
std::vector<RunColumn> markerColumns(const Evaluation& evaluation);
/// The line behind a cell of the health column or of a marker's; empty for any other.
std::optional<Position> positionBehind(const Run& run, const QString& columnId);

} // namespace lockstep
