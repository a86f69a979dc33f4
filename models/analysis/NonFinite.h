#pragma once

#include "models/analysis/Coverage.h"

#include <set>

// What NaN and infinity mean: an Error fails the comparison, a Warning keeps it from passing, and an Info lies beyond
// a window that was stated.
namespace lockstep {

/// Of a metric that is judged, or of the loss. Both series must be there.
std::optional<Finding> nonFiniteFinding(const MetricPair& pair, const Window& userWindow);

/// Of the losses and grad norms that one side alone has non-finite, in the runs or in what their restarts replaced.
/// The metrics that are `examined` have had nonFiniteFinding().
std::vector<Finding> oneSidedNonFinite(const Run& baseline, const Run& candidate, const Window& userWindow,
                                       const std::set<std::string>& examined);

} // namespace lockstep
