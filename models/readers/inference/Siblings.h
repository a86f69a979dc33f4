#pragma once

#include "models/run/Run.h"

#include <span>

namespace lockstep {

/// Among the runs of one folder, one in doubt takes its other reading if that is how most of its format were read. It
/// keeps the doubt, which then offers the reading that it had.
void readAlike(std::span<Run* const> runs);

} // namespace lockstep
