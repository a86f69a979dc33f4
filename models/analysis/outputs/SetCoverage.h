#pragma once

#include "models/analysis/outputs/OutputComparison.h"

namespace lockstep {

/// Marks the prompts that a set lacks as incomplete, and gives the doubts about which sets were held against which.
/// The prompts and each set's totals must be in place.
std::vector<Finding> checkCoverage(OutputComparison& comparison);

} // namespace lockstep
