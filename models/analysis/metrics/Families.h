#pragma once

#include "models/analysis/metrics/Ranking.h"

namespace lockstep::metrics {

/// Groups the names that differ only in their layer. Members are indices into `names`.
std::vector<MetricFamily> familiesOf(const std::vector<std::string>& names);

/// Whether the runs log one quantity for other layers.
std::optional<Finding> unmatchedLayer(const Run& baseline, const Run& candidate);

} // namespace lockstep::metrics
