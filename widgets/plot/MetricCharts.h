#pragma once

#include "models/scene/metrics/MetricsScene.h"
#include "widgets/plot/Charts.h"

namespace lockstep {

/// The heat map, if there is one, and beside it the small plots in that many columns. Each time the heat map is drawn,
/// `heatMapPlace` is told where; its values are the rows' numbers, negated.
void addMetricCharts(Chart& chart, const MetricsScenePtr& scene, int columns, Viewport* heatMapPlace = nullptr);

} // namespace lockstep
