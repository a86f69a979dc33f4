#pragma once

#include "widgets/plot/Charts.h"

// A row for each run: its name, then its bar in each chart that `chosen` includes.
namespace lockstep {

/// 0 when there is no such chart.
int barChartsHeight(const SpeedScene& speed, SpeedChart chosen);
void addBarCharts(Chart& chart, const SpeedScenePtr& speed, SpeedChart chosen);

} // namespace lockstep
