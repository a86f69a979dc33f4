#pragma once

#include "models/analysis/Comparison.h"
#include "models/analysis/speed/Pace.h"

namespace lockstep {

/// Why a speed gate that the means pass is not passed all the same. `comparison` must have its speedup and differences.
std::vector<Finding> gateDoubts(const Check& gate, const Run& baseline, const Run& candidate,
                                const Comparison& comparison, const CompareOptions& options, Paces& paces);

/// Why two runs that were both timed have no speedup, if it is that their steps differ in size.
std::optional<Finding> unlikeSteps(const Run& baseline, const Run& candidate, bool isGated);

} // namespace lockstep
