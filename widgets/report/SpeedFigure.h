#pragma once

#include "models/scene/SpeedScene.h"
#include "widgets/report/Figure.h"

namespace lockstep {

/// One performance chart, or all of them. It needs a QApplication.
Figure speedFigure(const SpeedScenePtr& speed, SpeedChart chart, const FigureOptions& options = {});

} // namespace lockstep
