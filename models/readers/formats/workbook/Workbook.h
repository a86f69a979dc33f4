#pragma once

#include "models/readers/records/Reading.h"
#include "models/sources/Streams.h"

namespace lockstep {

/// Reads each sheet of an xlsx file as a table. A position's line is its row. Formulas give their saved values.
Reading readWorkbook(const std::shared_ptr<PeekStream>& bytes, const std::shared_ptr<ReadBudget>& budget);

/// Each sheet with a line for each row, and tabs between its quoted cells.
std::vector<std::string> sheetTexts(const std::shared_ptr<PeekStream>& bytes,
                                    const std::shared_ptr<ReadBudget>& budget);

} // namespace lockstep
