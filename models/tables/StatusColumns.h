#pragma once

#include "models/tables/Focus.h"
#include "models/tables/RunColumns.h"

namespace lockstep {

/// Blank while all runs are well.
RunColumn healthColumn(const Evaluation& evaluation);
/// One for each mode that any run has evidence of.
std::vector<RunColumn> markerColumns(const Evaluation& evaluation);

/// The line that tells how the run ended; empty if there is none.
Place healthPlace(const EvaluatedRun& run);
/// The line behind a cell of one of these columns; empty for any other.
Place tellingPlace(const EvaluatedRun& run, const QString& columnId);

} // namespace lockstep
