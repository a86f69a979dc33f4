#pragma once

#include "models/run/Run.h"

namespace lockstep {

/// Fills in `bookkeeping`, `rewards` and `policySigns`.
void findMetricKinds(Run& run);

} // namespace lockstep
