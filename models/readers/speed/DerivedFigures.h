#pragma once

#include "models/readers/speed/RateScope.h"

namespace lockstep {

/// Once a run has all its files and settings: works out what its speed, memory and results are.
/// `path` is that part of its path whose words may describe it.
void settleFigures(Run& run, std::string_view path, const IsKnownField& isKnown);

} // namespace lockstep
