#pragma once

#include "models/run/Run.h"

namespace lockstep {

/// Fills in `bookkeeping`, `rewards` and `policySigns`.
void findMetricKinds(Run& run);

/// Whether the name is that of a reward, or of a curve that is watched beside one.
bool namesPolicyCurve(std::string_view name);

} // namespace lockstep
