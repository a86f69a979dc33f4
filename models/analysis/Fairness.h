#pragma once

#include "models/analysis/Comparison.h"
#include "models/analysis/Coverage.h"

// Whether what is compared belongs together. A Warning among the findings keeps the candidate from passing.
namespace lockstep {

/// Fills in `differences`, `comparable` and `costSettings`. The speedup and the memory ratio must be there already.
std::vector<Finding> examineSettings(const Run& baseline, const Run& candidate, const std::set<std::string>& waived,
                                     Comparison& comparison);

/// A doubt for each differing setting that says what is optimised, or how. Those tell slowly, so losses that agree for
/// a while don't show that the runs do.
std::vector<Finding> recipeDoubts(const std::vector<SettingDifference>& differences);

/// A noise floor excuses whatever its repeats do, so they must be believable as reruns of the baseline.
std::vector<Finding> examineRepeats(const MetricPair& pair, const Run& baseline, const std::vector<RunPtr>& repeats);

} // namespace lockstep
