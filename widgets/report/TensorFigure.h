#pragma once

#include "models/scene/TensorScene.h"
#include "widgets/report/Figure.h"

namespace lockstep {

Figure tensorFigure(const TensorScenePtr& scene, const FigureOptions& options = {});

} // namespace lockstep
