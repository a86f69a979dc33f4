#pragma once

#include "models/analysis/Comparison.h"

namespace lockstep {

/// Judges the pair again by each other reading of its logs. Where that gives another verdict, or a gate another
/// outcome, it adds a reason to the findings, and what failed no longer does. Call it before the findings are ruled on.
void weighDoubts(Comparison& comparison, const Run& baseline, const Run& candidate, const CompareOptions& options,
                 const std::vector<RunPtr>& repeats);

} // namespace lockstep
