#pragma once

#include "models/readers/formats/OpenFile.h"
#include "models/readers/formats/table/TableShape.h"
#include "models/readers/formats/text/DialectCatalog.h"

// A user's dialect that has `columns` says which column of a table is which.
namespace lockstep {

/// The highest priority first.
std::vector<Dialect> columnDialectsOf(const DialectCatalog& catalog);
/// Those that may apply to the file: the one that is forced, or else the user's.
std::vector<Dialect> columnDialectsFor(const OpenFile& file);

/// Has the table read by the first dialect whose columns it all has.
void applyFirstFitting(const std::vector<Dialect>& dialects, TableShape& shape);

} // namespace lockstep
