#pragma once

#include "models/document/Table.h"
#include "models/summary/Summary.h"

namespace lockstep {

/// A cell of two runs takes two lines. Under the cases come the geometric mean and the typed references.
Table summaryTable(const Summary& summary);

/// Case, Framework, TP
QString summaryKeyLabel(const std::string& key);
QString summaryFieldLabel(SummaryField field);

} // namespace lockstep
