#pragma once

#include "models/analysis/Comparison.h"

namespace lockstep {

/// What lies outside the verdict, but should be known to whoever signs it.
std::vector<Finding> caveatsOf(const Run& baseline, const Run& candidate, const Comparison& comparison,
                               const CompareOptions& options);

} // namespace lockstep
