#pragma once

#include "models/document/Table.h"
#include "models/summary/Summary.h"

namespace lockstep {

/// Repeats share a line; other runs in one cell take one each. Under the cases come the geometric mean and the typed
/// references.
Table summaryTable(const Summary& summary);

/// Case, Framework, TP
QString summaryKeyLabel(const std::string& key);
QString summaryFieldLabel(SummaryField field);

} // namespace lockstep
