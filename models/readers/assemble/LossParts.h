#pragma once

#include "models/run/Run.h"

namespace lockstep {

/// Fills in `lossParts` or, where the loss is named like a total, `sideLosses`; and `accuracies`.
void findOtherLosses(Run& run);

} // namespace lockstep
