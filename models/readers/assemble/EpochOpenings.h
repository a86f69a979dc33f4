#pragma once

#include "models/run/Run.h"

#include <set>

namespace lockstep {

/// Drops the speed that is logged at these first steps of epochs, where it would be taken for that of the steps since
/// the record before. Meters start afresh with an epoch, and its first step waits for the data.
void dropSpeedAtOpenings(const std::set<Step>& openings, Run& run);

} // namespace lockstep
