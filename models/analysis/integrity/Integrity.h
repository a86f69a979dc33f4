#pragma once

#include "models/analysis/Comparison.h"

namespace lockstep {

// These are facts about whole runs, whatever the window and the metric.

/// Whether the candidate is the baseline over again.
std::optional<Finding> findCopy(const Run& baseline, const Run& candidate);
bool tellsOfCopy(const Finding& finding);

/// Whether the candidate's step times don't fit its own clock or rates.
bool disputesOwnSpeed(const Run& baseline, const Run& candidate, int warmupSteps);

/// What in the candidate's log doesn't fit the log itself. No verdict depends on it.
std::vector<Finding> checkIntegrity(const Run& baseline, const Run& candidate, const CompareOptions& options = {});

/// Whether findCopy() or checkIntegrity() gives findings of this kind.
bool concernsIntegrity(const Finding& finding);

/// Whether the baseline's count of consumed samples adds up and the candidate's doesn't, up to that step.
std::optional<Finding> otherBatches(const Run& baseline, const Run& candidate, Step last);

} // namespace lockstep
