#pragma once

#include "models/analysis/outputs/OutputComparison.h"
#include "models/document/Table.h"
#include "models/review/Evaluation.h"

namespace lockstep {

// Every table but those of runs (RunColumns.h) and the summary (SummaryTable.h).

/// A row for each of the comparison's checks, in their order.
Table checkTable(const Comparison& comparison);
/// The settings that differ. Those that are not listed are counted in the footnotes.
Table differenceTable(const Comparison& comparison);
/// For indices into its aligned points. They refer to the comparison.
std::vector<ColumnOf<std::size_t>> pointColumns(const Comparison& comparison);
/// The first outlier that is not finite, then the largest few, with their lines in the log.
Table outlierTable(const EvaluatedRun& candidate);

/// A row for each case: matched, missing or unmatched, and what has changed since the submission before. A row tells
/// of its run, or of the baseline of a case that is missing.
Table checklistTable(const Evaluation& evaluation, const EvaluatedSubmission& submission);
/// Its counts, as a caution if a case is missing or unmatched, or the content came before.
Cell checklistCell(const EvaluatedSubmission& submission);
/// A row for each group of runs that agree.
Table groupTable(const Matrix& matrix);
/// The files that gave no run, and why.
Table skippedTable(const std::vector<Skipped>& files);

/// A row for each serving result: each baseline, then those held against it.
Table servingTable(const Evaluation& evaluation);

/// A row for each set of answers, with its own verdict. The evaluation must have outputs.
Table outputSetTable(const Evaluation& evaluation, bool withTotal);
/// The settings on which a few sets differ.
Table outputSettingTable(const OutputComparison& outputs);
/// They refer to the comparison.
std::vector<ColumnOf<PromptResult>> promptColumns(const OutputComparison& outputs);
/// The worst prompts, with a footnote if there are more.
Table promptTable(const OutputComparison& outputs, std::size_t mostRows, qsizetype mostCharacters);
/// For a file: every prompt, with a fixed set of columns and then one for each set.
Table fullPromptTable(const OutputComparison& outputs);

} // namespace lockstep
