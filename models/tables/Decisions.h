#pragma once

#include "models/tables/RunColumns.h"

namespace lockstep {

/// What a person decided, with their comment as its note. Blank if they have done neither.
Cell decisionCell(const EvaluatedRun& run);
RunColumn decisionColumn();

} // namespace lockstep
