#pragma once

#include "models/review/Evaluation.h"

#include <map>

namespace lockstep {

/// For runs in a sweep over device counts: the throughput of each device, as a share of that on the fewest devices.
std::map<RunId, double> scalingOf(const Evaluation& evaluation);

} // namespace lockstep
