#pragma once

#include "models/analysis/Coverage.h"

namespace lockstep {

/// What NaN and infinity in a judged metric mean: an Error fails the comparison, a Warning keeps it from passing,
/// and an Info lies outside what is judged. Both series must be there.
std::optional<Finding> nonFiniteFinding(const MetricPair& pair);

} // namespace lockstep
