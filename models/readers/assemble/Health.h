#pragma once

#include "models/run/Run.h"

namespace lockstep {

/// Adds `no-steps`, `no-loss` and `incomplete` where they apply, in place of any that it added before.
void checkHealth(Run& run);

} // namespace lockstep
