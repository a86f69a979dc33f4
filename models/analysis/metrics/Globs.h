#pragma once

#include "models/run/Run.h"

namespace lockstep {

/// Whether the metric is a timing, memory, a counter or a clock.
bool isBookkeeping(const Run& run, std::string_view name);

/// The run's metrics that a glob such as `grad_norm/*` matches. Empty for a plain name, and for one that the run has
/// as it stands. Bookkeeping is left out unless nothing else matches.
std::vector<std::string> metricsMatching(const Run& run, const std::string& glob);

} // namespace lockstep
