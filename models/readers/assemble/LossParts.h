#pragma once

#include "models/run/Run.h"

namespace lockstep {

/// The run's other training losses, if its `loss` is no total of them.
std::vector<std::string> lossPartsOf(const Run& run);

} // namespace lockstep
