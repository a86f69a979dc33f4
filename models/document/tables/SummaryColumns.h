#pragma once

#include "models/document/Table.h"
#include "models/summary/Summary.h"

#include <functional>

namespace lockstep {

/// One of the columns that each framework or mode gets.
struct SummaryColumn : Table::Column {
    std::function<Cell(const SummaryEntry&)> ofRun;
    std::function<Cell(const SummaryReference&)> ofReference; ///< may be empty, like the next
    std::function<Cell(const SummaryMean&)> ofMean;
    bool showsBest = false;
    std::optional<SummaryField> field; ///< that asked for it
};

/// Those of the summary's fields, then the notes. They refer to the summary.
std::vector<SummaryColumn> summaryColumns(const Summary& summary);

} // namespace lockstep
