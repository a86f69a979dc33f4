#pragma once

#include "models/document/Table.h"

namespace lockstep {

/// Leaves of a summary what its authors would publish: figures that compare something, as many as fit across a small
/// window. Words that a column would only repeat, or has no room for, become footnotes. The first `labels` columns name
/// the rows.
void fitSummary(Table& table, std::size_t labels);

} // namespace lockstep
