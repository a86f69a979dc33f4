#pragma once

#include "models/analysis/Comparison.h"
#include "models/run/Serving.h"

namespace lockstep {

/// In how many ways the two benchmarks asked for different work.
std::size_t workloadDistance(const Serving& a, const Serving& b);

/// The speedup is of the output throughput. Nothing but a check on it gives a pass or a fail. `isBesideTraining` says
/// that the rule's other checks have training runs to judge.
Comparison compareServing(const Serving& baseline, const Serving& candidate, const CompareOptions& options,
                          bool isBesideTraining);

/// False when the lack of a least speedup was waived: that keeps nothing from passing, but is no pass of its own.
inline bool isServingJudged(const Comparison& comparison)
{
    return comparison.verdict != Verdict::Pass || !comparison.checks.empty();
}

/// Empty unless both are known and above 0.
std::optional<double> servingRatio(std::optional<double> candidate, std::optional<double> baseline);

} // namespace lockstep
