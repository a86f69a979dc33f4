#pragma once

#include "models/scene/Picking.h"
#include "widgets/plot/PanePainter.h"

namespace lockstep {

/// What the user points at. It is drawn over the panes, and changes without redrawing them.
struct Pointers {
    std::optional<RunPoint> crosshair;
    std::size_t crosshairPane = 0;
    std::optional<RunPoint> mark;
    std::optional<QRectF> zoomBox;
};

void paintPointers(QPainter& painter, const Pointers& pointers, const Scene& scene,
                   const std::vector<PaneFrame>& frames, const Colours& colours, const QRectF& bounds);

} // namespace lockstep
