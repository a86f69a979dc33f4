#pragma once

#include "models/document/Table.h"
#include "models/review/results/Standings.h"

#include <vector>

namespace lockstep {

/// One cell for what repeats have in a column: the mean with its spread, the gravest verdict, or all that is noted.
Cell mergedCell(const Table::Column& column, std::vector<Cell> cells);

/// Better, worse or can't tell, with the difference and its interval.
Cell standingCell(const Standing& standing);

} // namespace lockstep
