#pragma once

#include "models/summary/Summary.h"
#include "models/tables/Sheet.h"

#include <functional>

namespace lockstep {

/// One of the columns that each framework or mode gets.
struct SummaryFigure {
    QString title;
    std::function<Cell(const SummaryEntry&)> ofRun;
    std::function<Cell(const SummaryReference&)> ofReference; ///< may be empty, like the next
    std::function<Cell(const SummaryMean&)> ofMean;
    bool isNumeric = true;
    bool showsBest = false;
};

/// Those of the summary's fields, then the notes. They refer to the summary.
std::vector<SummaryFigure> summaryFigures(const Summary& summary);

} // namespace lockstep
