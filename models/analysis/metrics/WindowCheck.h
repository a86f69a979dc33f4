#pragma once

#include "models/analysis/Comparison.h"
#include "models/analysis/Coverage.h"

// The check on means over windows, for a curve that is too noisy to be judged step by step.
namespace lockstep {

/// Fills in a result that has its check. `noise` is that of repeats, or null.
void checkWindowMeans(const MetricPair& pair, IndexRange indices, const NoiseFloor* noise, CheckResult& result);

/// What to say of such a check that broke, or that held but could hardly have broken.
std::optional<Finding> windowFinding(const CheckResult& result, const MetricPair& pair);

} // namespace lockstep
