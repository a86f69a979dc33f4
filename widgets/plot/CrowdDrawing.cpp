#include "widgets/plot/CrowdDrawing.h"

#include "models/scene/Crowd.h"
#include "models/scene/Silhouette.h"
#include "models/scene/Sketch.h"
#include "widgets/plot/Marks.h"

#include <QPainter>

namespace lockstep {
namespace {

/// About the lowest and the highest line. It is a pixel high at least.
QPolygonF areaOf(std::span<const Line> edges, const Viewport& viewport, double resolution)
{
    const QRectF& rect = viewport.rect;
    const Strips strips{rect.left(), 1 / resolution, static_cast<int>(std::ceil(rect.width() * resolution))};
    std::vector<Stroke> strokes;
    for (const Line& edge : edges) {
        Stroke stroke;
        for (const auto [step, value] : sketchOf(*edge.curve, viewport.steps, strips.count))
            stroke.push_back(viewport.pinned(step, value));
        std::ranges::move(clipped(stroke, rect.adjusted(0, -1, 0, 1)), std::back_inserter(strokes));
    }
    QPolygonF area;
    QPolygonF lower;
    double x = strips.left + strips.width / 2;
    for (const Reach reach : silhouetteOf(strokes, strips)) {
        if (!reach.isEmpty()) {
            area << QPointF(x, reach.top - strips.width / 2);
            lower << QPointF(x, reach.bottom + strips.width / 2);
        }
        x += strips.width;
    }
    std::ranges::reverse_copy(lower, std::back_inserter(area));
    return area;
}

} // namespace

void paintCrowd(QPainter& painter, const Pane& pane, const Viewport& viewport, const Colours& colours)
{
    painter.save();
    for (std::span lines(pane.lines); !lines.empty() && isOfCrowd(lines.front()); lines = lines.subspan(3)) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(Qt::NoPen);
        painter.setBrush(translucent(bandFill(Band::Kind::Noise, colours), lines.front().fitted ? 1 : 0.5));
        painter.drawPolygon(areaOf(lines.first(2), viewport, resolutionOf(painter)));
        painter.setRenderHint(QPainter::Antialiasing);
        for (const PlacedPoint& mark : traceOf(*lines[2].curve, viewport).offScale)
            drawEdgeMark(painter, mark, mark.position.y() < viewport.rect.center().y(), colours.dimText);
    }
    painter.restore();
}

} // namespace lockstep
