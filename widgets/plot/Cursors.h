#pragma once

#include "models/scene/Picking.h"
#include "widgets/style/Colours.h"

class QPainter;

namespace lockstep {

/// What the user points at. It is drawn over the panes, and changes without redrawing them.
struct Cursors {
    std::optional<RunPoint> crosshair;
    std::size_t crosshairPane = 0;
    std::optional<RunPoint> mark;
    std::optional<QRectF> zoomBox;
};

void paintCursors(QPainter& painter, const Cursors& cursors, const Scene& scene, const std::vector<Viewport>& viewports,
                  const Colours& colours, const QRectF& bounds);

} // namespace lockstep
