#pragma once

#include "models/run/Run.h"

namespace lockstep {

/// The rate that the log calls `name`, or null.
const Series* rateLoggedAs(const Run& run, const std::string& name);

/// Gives each run a series called `name`, where it has that figure only as a closing result or under a common name.
/// Results are put at one step, whichever each run ended on, and after the curve of that name if there is one.
void showAsSeries(std::vector<RunPtr>& runs, const std::string& name);

} // namespace lockstep
