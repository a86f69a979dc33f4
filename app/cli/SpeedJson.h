#pragma once

#include "app/cli/JsonValues.h"

namespace lockstep {

/// Adds stalls and how the timings were logged to a run's `performance`, and its health, markers and profiles.
void addSpeedJson(Json& json, const Run& run, const Performance& performance);
/// Adds the speedup's medians, intervals and pay-back step, and the kernels.
void addSpeedJson(Json& json, const Speedup& speedup, const Run& baseline, const Run& candidate);

} // namespace lockstep
