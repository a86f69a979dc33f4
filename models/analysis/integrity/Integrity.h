#pragma once

#include "models/analysis/Comparison.h"

namespace lockstep {

/// What in the candidate's log doesn't fit the log itself, or fits the baseline's too well. These are facts about
/// whole runs, whatever the window and the metric, and no verdict depends on them.
std::vector<Finding> checkIntegrity(const Run& baseline, const Run& candidate, const CompareOptions& options = {});

/// Whether checkIntegrity() gives findings of this kind.
bool concernsIntegrity(const Finding& finding);

} // namespace lockstep
