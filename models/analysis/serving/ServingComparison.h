#pragma once

#include "models/analysis/Comparison.h"

// Both runs must have Run::serving.
namespace lockstep {

/// In how many ways the two benchmarks asked for different work.
std::size_t workloadDistance(const Run& a, const Run& b);

/// The speedup is of the output throughput. Nothing but a check on it gives a pass or a fail, and none is applied
/// unless `isJudged`.
Comparison compareServing(const Run& baseline, const Run& candidate, const CompareOptions& options, bool isJudged);

/// Empty unless both are known and above 0.
std::optional<double> servingRatio(std::optional<double> candidate, std::optional<double> baseline);

} // namespace lockstep
