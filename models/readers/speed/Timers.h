#pragma once

#include "models/run/Run.h"

namespace lockstep {

/// Starts the name of a metric that was read from a block of timers, in ms.
inline constexpr std::string_view TimerPrefix = "time_ms/";

/// Fills `Run::timers`. The names are in resources/names/timers.json.
void markTimers(Run& run);

} // namespace lockstep
