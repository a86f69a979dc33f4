#pragma once

#include "models/scene/Waterfall.h"
#include "widgets/report/Figure.h"

namespace lockstep {

Figure timeFigure(const Waterfall& waterfall, const FigureOptions& options = {});

} // namespace lockstep
