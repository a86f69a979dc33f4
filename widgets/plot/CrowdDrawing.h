#pragma once

#include "models/scene/Trace.h"
#include "widgets/style/Colours.h"

class QPainter;

namespace lockstep {

/// The range of the runs that have no line of their own, if the pane has any.
void paintCrowd(QPainter& painter, const Pane& pane, const Viewport& viewport, const Colours& colours);

} // namespace lockstep
