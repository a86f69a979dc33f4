#pragma once

#include "models/readers/formats/Format.h"
#include "models/readers/formats/table/TableShape.h"

namespace lockstep {

struct TableOptions {
    std::size_t pieceBytes = std::size_t{1} << 17;
    /// Whether regular rows are read column by column. The result is the same, only sooner.
    bool inBulk = true;
};

/// Reads a table from the start of its UTF-8 text. A bad cell or row is a finding, and the rest is read.
std::unique_ptr<RecordReader> tableReader(const TableShape& shape);
Reading readTable(ByteStream& text, const TableShape& shape, const TableOptions& options = {});

Match probeTable(OpenFile& file);

} // namespace lockstep
