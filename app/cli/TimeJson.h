#pragma once

#include "app/cli/JsonValues.h"

namespace lockstep {

/// Adds a run's `profiles`, and the timers to its `performance`.
void addTimeJson(Json& json, const Run& run, const Performance& performance);
/// Adds a comparison's `time`, and the `kernels` of two kernel summaries.
void addTimeJson(Json& json, const Comparison& comparison, const Run& baseline, const Run& candidate);

} // namespace lockstep
