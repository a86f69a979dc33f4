#include "widgets/plot/Cursors.h"

#include "widgets/plot/Marks.h"
#include "widgets/plot/TableDrawing.h"

#include <QPainter>

namespace lockstep {
namespace {

constexpr double ReadoutRowHeight = 18;

/// A line through every pane at the point's step, and a ring round the point where the pane has it.
void paintThroughPanes(QPainter& painter, RunPoint point, const Scene& scene, const std::vector<Viewport>& viewports,
                       const QColor& colour, Qt::PenStyle style, double radius)
{
    for (std::size_t index = 0; index < viewports.size(); ++index) {
        const Viewport& viewport = viewports[index];
        if (!viewport.steps.contains(point.step))
            continue;
        drawUpright(painter, viewport, point.step, translucent(colour, 0.55), 1, style);
        if (const auto value = valueAt(scene.panes[index], point))
            drawRing(painter, viewport.pinned(point.step, *value), colour, radius);
    }
}

void paintReadout(QPainter& painter, RunPoint point, const Scene& scene, const Pane& pane, const Viewport& viewport,
                  const Colours& colours, const QRectF& bounds)
{
    const auto rows = static_cast<std::size_t>(std::clamp(bounds.height() / ReadoutRowHeight - 5, 2.0, 12.0));
    const TableDrawing table(readoutAt(scene, point, rows), *scene.evaluation, colours, bounds.width() * 0.45,
                             {.rowHeight = ReadoutRowHeight, .widestGap = 14, .ruled = false});
    const QMarginsF padding(9, 7, 9, 5);
    QRectF box({}, table.size().grownBy(padding));

    // It keeps to the side of the crosshair that has room, and to the half of the pane that the point isn't in.
    const QPointF at = viewport.pinned(point.step, valueAt(pane, point).value_or(0));
    const bool fitsRight = at.x() + 16 + box.width() <= bounds.right();
    box.moveLeft(std::max(bounds.left() + 1, fitsRight ? at.x() + 16 : at.x() - 16 - box.width()));
    const double top =
        at.y() < viewport.rect.center().y() ? viewport.rect.bottom() - box.height() - 6 : viewport.rect.top() + 4;
    box.moveTop(std::max(bounds.top() + 1, std::min(top, bounds.bottom() - box.height() - 2)));
    box.moveTopLeft(box.topLeft().toPoint());

    painter.setPen(QPen(translucent(colours.axis, 0.7), 1));
    painter.setBrush(colours.ground);
    painter.drawRoundedRect(box, 5, 5);
    table.paint(painter, box.marginsRemoved(padding).topLeft());
}

} // namespace

void paintCursors(QPainter& painter, const Cursors& cursors, const Scene& scene, const std::vector<Viewport>& viewports,
                  const Colours& colours, const QRectF& bounds)
{
    painter.setRenderHint(QPainter::Antialiasing);
    if (cursors.mark)
        paintThroughPanes(painter, *cursors.mark, scene, viewports, colours.text, Qt::DashLine, 9);
    if (cursors.zoomBox) {
        painter.setPen(QPen(colours.dimText, 1));
        painter.setBrush(translucent(colours.dimText, 0.15));
        painter.drawRect(*cursors.zoomBox);
    } else if (cursors.crosshair && cursors.crosshairPane < viewports.size()) {
        const Viewport& viewport = viewports[cursors.crosshairPane];
        paintThroughPanes(painter, *cursors.crosshair, scene, viewports, colours.text, Qt::SolidLine, 4);
        if (viewport.steps.contains(cursors.crosshair->step)) {
            paintReadout(painter, *cursors.crosshair, scene, scene.panes[cursors.crosshairPane], viewport, colours,
                         bounds);
        }
    }
}

} // namespace lockstep
