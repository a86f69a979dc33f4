#pragma once

#include "models/document/Table.h"
#include "models/summary/Summary.h"

namespace lockstep {

/// Repeats share a line; other runs in one cell take one each. Under the cases come the geometric mean and the typed
/// references.
Table summaryTable(const Summary& summary);

/// Those that the user chose, or else those for which the table had room.
std::vector<SummaryField> shownFields(const Summary& summary, const Table& table);

/// Case, Framework, TP
QString summaryKeyLabel(const std::string& key);
QString summaryFieldLabel(SummaryField field);

} // namespace lockstep
