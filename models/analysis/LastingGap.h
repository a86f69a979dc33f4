#pragma once

#include "models/analysis/Comparison.h"
#include "models/analysis/Coverage.h"

namespace lockstep {

/// The mean gap over the window, or over its last quarter, if that is beyond both the tolerance and chance.
std::optional<DeltaAt> lastingGap(const MetricPair& pair, Tolerance tolerance);

/// The gap at the last point, if it is twice the tolerance and twice any that the runs had before they parted. That
/// point is the model which was trained, and a mean would hide it.
std::optional<DeltaAt> finalGap(const MetricPair& pair, Tolerance tolerance);

/// As lastingGap(), for a gap that no other seed would explain, and that `allowed` doesn't allow.
std::optional<DeltaAt> gapBeyondSeeds(const MetricPair& pair, Tolerance allowed = {});

} // namespace lockstep
