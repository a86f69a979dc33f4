#pragma once

#include "models/analysis/Comparison.h"

// What can be said of runs that are still going.
namespace lockstep {

/// Whether the comparison fails whatever steps are still added to the logs. A restart that replaces steps is not
/// reckoned with. `referenceHasEnded` says that the baseline and its repeats will get no more.
bool canOnlyFail(const Comparison& comparison, const Run& baseline, const Run& candidate, const Window& window,
                 bool referenceHasEnded);

/// Whether the log itself shows that no more steps will come.
bool hasReachedItsEnd(const Run& run);

/// Whether the log ends in an error that ends a job. One that is only logged may be followed by more steps.
bool hasCrashed(const Run& run);

/// The first step at which the metric is NaN or infinite.
std::optional<Step> firstNonFiniteStep(const Run& run, std::string_view metricName);

} // namespace lockstep
