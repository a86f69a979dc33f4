#pragma once

#include "models/analysis/Rule.h"
#include "models/analysis/speed/Speedup.h"
#include "models/run/Finding.h"

namespace lockstep {

/// Why a speed gate that the means pass is not passed all the same: one stall can make a mean.
std::optional<Finding> gateDoubt(const Check& gate, const SpeedupDetail& detail);

} // namespace lockstep
