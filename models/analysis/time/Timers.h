#pragma once

#include "models/analysis/speed/Timings.h"
#include "models/analysis/time/Breakdown.h"

namespace lockstep {

/// The mean of each timer over the steady steps, in ms, under the log's own name.
std::map<std::string, double> timerMeans(const Run& run, const Timings& steps, int warmupSteps);

/// By the timers that both runs have. Empty if there are none.
std::optional<Breakdown> timerBreakdown(const Run& baseline, const Run& candidate, int warmupSteps);

} // namespace lockstep
