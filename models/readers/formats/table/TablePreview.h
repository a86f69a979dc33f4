#pragma once

#include "models/readers/formats/table/TableShape.h"
#include "models/readers/formats/text/DialectDraft.h"
#include "models/readers/formats/text/Preview.h"

namespace lockstep {

/// The columns of numbers, in their order.
FieldCensus takeCensus(std::string_view text, const TableShape& shape);

/// As previewText(), for a table of this shape.
TextPreview previewTable(const std::string& text, TableShape shape, const std::string& dialectJson);

} // namespace lockstep
