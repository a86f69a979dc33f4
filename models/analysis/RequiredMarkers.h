#pragma once

#include "models/analysis/Rule.h"
#include "models/run/Run.h"

namespace lockstep {

/// A finding for each mode that the rule requires and the candidate's log doesn't show.
std::vector<Finding> lackingMarkers(const Run& candidate, const Rule& rule);

} // namespace lockstep
