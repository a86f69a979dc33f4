#pragma once

#include "models/readers/table/TableShape.h"
#include "models/sources/ByteStream.h"

namespace lockstep {

/// Reads a table from the start of its UTF-8 text. A bad cell or row is a finding, and the rest is read.
Reading readTable(ByteStream& text, const TableShape& shape);

} // namespace lockstep
