#pragma once

#include "models/scene/SpeedScene.h"
#include "widgets/style/Colours.h"

class QPainter;

// A row for each run: its name, then its bar in each chart that `chosen` includes.
namespace lockstep {

/// 0 when there is no such chart.
double barsHeight(const SpeedScene& speed, SpeedChart chosen);
void drawBars(QPainter& painter, const SpeedScene& speed, SpeedChart chosen, const Colours& colours,
              const QRectF& area);

} // namespace lockstep
