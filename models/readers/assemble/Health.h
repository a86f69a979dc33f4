#pragma once

#include "models/run/Run.h"

namespace lockstep {

/// Settles what only the whole run shows: which losses it has, and how far it meant to go.
/// Adds `no-steps`, `no-loss` and `incomplete` where they apply, in place of any that it added before.
void checkHealth(Run& run);

} // namespace lockstep
