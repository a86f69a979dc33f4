#pragma once

#include "models/readers/formats/Format.h"

namespace lockstep {

/// Reads each sheet of an xlsx file as a table. A position's line is its row. Formulas give their saved values.
Match probeWorkbook(OpenFile& file);
/// Whether a zip is an Excel workbook.
bool isWorkbook(std::string_view path, PeekStream& bytes);
/// Each sheet with a line for each row, and tabs between its quoted cells.
std::vector<std::string> sheetTexts(const std::shared_ptr<PeekStream>& bytes,
                                    const std::shared_ptr<ReadBudget>& budget);

} // namespace lockstep
