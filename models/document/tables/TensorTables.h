#pragma once

#include "models/analysis/tensors/TensorComparison.h"
#include "models/document/Table.h"

namespace lockstep {

/// Of an entry's output that is furthest out for its limit.
Cell errorCell(const PartComparison& part, std::size_t entry);
Cell limitCell(const EntryPair& entry);

/// Two rows for each tensor of the entry, the baseline's and the candidate's, and for each scalar that differs.
Table statisticsTable(const PartComparison& part, std::size_t entry);
/// The same for a narrow place: a row for each statistic, and a column for each side.
Table narrowStatisticsTable(const PartComparison& part, std::size_t entry);
/// The entries that lead up to one, and the few after it.
Table neighbourTable(const PartComparison& part, std::size_t entry);
/// The call stack, innermost first, without the frames of msprobe and of the framework's dispatch.
Table stackTable(const PartComparison& part, std::size_t entry);
/// The first `most` of the steps, ranks and entries that only one side has.
Table unsharedTable(const TensorComparison& tensors, std::size_t most);

} // namespace lockstep
