#include "widgets/plot/Marks.h"

#include "models/scene/Downsampling.h"

#include <QPaintEngine>
#include <QPainter>

namespace lockstep {
namespace {

/// About the lowest and the highest line. It is a pixel high at least.
QPolygonF areaAbout(std::span<const Line> edges, const Viewport& viewport, double resolution)
{
    const QRectF& rect = viewport.rect;
    const Strips strips{rect.left(), 1 / resolution, static_cast<int>(std::ceil(rect.width() * resolution))};
    std::vector<Stroke> strokes;
    for (const Line& edge : edges) {
        Stroke stroke;
        for (const auto [step, value] : downsampled(*edge.curve, viewport.steps, strips.count))
            stroke.push_back(viewport.pinned(step, value));
        std::ranges::move(clipped(stroke, rect.adjusted(0, -1, 0, 1)), std::back_inserter(strokes));
    }
    QPolygonF area;
    QPolygonF lower;
    double x = strips.left + strips.width / 2;
    for (const VerticalSpan span : spansByStrip(strokes, strips)) {
        if (!span.isEmpty()) {
            area << QPointF(x, span.top - strips.width / 2);
            lower << QPointF(x, span.bottom + strips.width / 2);
        }
        x += strips.width;
    }
    std::ranges::reverse_copy(lower, std::back_inserter(area));
    return area;
}

} // namespace

QColor colourOf(RunStyle style, const Colours& colours)
{
    return style.neutral ? colours.baseline : colours.run(style.colourSlot);
}

QColor translucent(QColor colour, double opacity)
{
    colour.setAlphaF(static_cast<float>(colour.alphaF() * opacity));
    return colour;
}

QColor opaque(const QColor& colour, const QColor& ground)
{
    const auto mixed = [&](float under, float over) { return std::lerp(under, over, colour.alphaF()); };
    return QColor::fromRgbF(mixed(ground.redF(), colour.redF()), mixed(ground.greenF(), colour.greenF()),
                            mixed(ground.blueF(), colour.blueF()));
}

bool isRaster(const QPainter& painter)
{
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

double resolutionOf(const QPainter& painter)
{
    return isRaster(painter) ? std::abs(painter.deviceTransform().m11()) : 2;
}

void drawStrokes(QPainter& painter, const std::vector<Stroke>& strokes, const QColor& colour, double width,
                 Qt::PenStyle style)
{
    if (width == 0 && (!isRaster(painter) || resolutionOf(painter) >= 1.5))
        width = PrintedHairline;
    // Qt writes a translucent line to a PDF as its outline, at ten times the size.
    const bool isPdf = painter.paintEngine()->type() == QPaintEngine::Pdf;
    painter.setPen(QPen(isPdf ? opaque(colour, Qt::white) : colour, width, style, Qt::FlatCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    // The outline of a long wide line takes far longer to fill than its segments do, one by one.
    const bool bySegment = width > 0 && style == Qt::SolidLine && isRaster(painter);
    for (const Stroke& stroke : strokes) {
        if (!bySegment) {
            painter.drawPolyline(stroke.data(), static_cast<int>(stroke.size()));
            continue;
        }
        QList<QLineF> segments;
        for (std::size_t index = 1; index < stroke.size(); ++index)
            segments.emplace_back(stroke[index - 1], stroke[index]);
        painter.drawLines(segments);
    }
}

void drawUpright(QPainter& painter, const Viewport& viewport, Step step, const QColor& colour, double width,
                 Qt::PenStyle style)
{
    const double x = viewport.x(step);
    if (viewport.steps.contains(step))
        drawStrokes(painter, {{{x, viewport.rect.top()}, {x, viewport.rect.bottom()}}}, colour, width, style);
}

void drawMarker(QPainter& painter, QPointF centre, RunStyle style, const QColor& colour, double radius)
{
    static const std::array<QPolygonF, 4> shapes{
        QPolygonF({{0, -1.35}, {1.25, 0.9}, {-1.25, 0.9}}),
        QPolygonF(QRectF(-0.9, -0.9, 1.8, 1.8)),
        QPolygonF({{0, -1.3}, {1.3, 0}, {0, 1.3}, {-1.3, 0}}),
        QPolygonF({{0, 1.35}, {1.25, -0.9}, {-1.25, -0.9}}),
    };
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    if (style.neutral) {
        painter.drawEllipse(centre, radius, radius);
        return;
    }
    const QPolygonF& shape = shapes[static_cast<std::size_t>(style.colourSlot) % shapes.size()];
    painter.drawConvexPolygon(QTransform(radius, 0, 0, radius, centre.x(), centre.y()).map(shape));
}

void drawDots(QPainter& painter, const std::vector<QPointF>& centres, const QColor& colour, double radius)
{
    if (!isRaster(painter)) {
        for (const QPointF centre : centres)
            drawMarker(painter, centre, {.neutral = true}, colour, radius);
        return;
    }
    // One dot is drawn, and stamped on the nearest pixel.
    const double scale = resolutionOf(painter);
    const int reach = static_cast<int>(std::ceil(radius * scale));
    QImage dot(2 * reach + 1, 2 * reach + 1, QImage::Format_ARGB32_Premultiplied);
    dot.fill(0);
    QPainter onDot(&dot);
    onDot.setRenderHint(QPainter::Antialiasing);
    drawMarker(onDot, QRectF(dot.rect()).center(), {.neutral = true}, colour, radius * scale);
    onDot.end();

    const QTransform toPixels = painter.deviceTransform();
    painter.save();
    painter.setWorldTransform(toPixels.inverted(), true);
    for (const QPointF centre : centres) {
        const QPointF pixel = toPixels.map(centre);
        painter.drawImage(QPoint(qFloor(pixel.x()) - reach, qFloor(pixel.y()) - reach), dot);
    }
    painter.restore();
}

void drawRing(QPainter& painter, QPointF centre, const QColor& colour, double radius)
{
    painter.setPen(QPen(colour, radius < OutlierRadius ? 1.1 : 1.4));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, radius, radius);
}

void drawEdgeMark(QPainter& painter, const PlacedPoint& point, bool atTop, const QColor& colour)
{
    const QPointF tip = point.position;
    if (std::isnan(point.value)) {
        painter.setPen(QPen(colour, 1.6, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(tip + QPointF(-3, -3), tip + QPointF(3, 3));
        painter.drawLine(tip + QPointF(-3, 3), tip + QPointF(3, -3));
        return;
    }
    const double inward = atTop ? 6 : -6;
    const QPolygonF head({tip, tip + QPointF(-3.5, inward), tip + QPointF(3.5, inward)});
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawConvexPolygon(head);
    if (std::isinf(point.value))
        painter.drawConvexPolygon(head.translated(0, inward));
}

void drawRunSample(QPainter& painter, const QRectF& rect, RunStyle style, const Colours& colours)
{
    const QColor colour = colourOf(style, colours);
    const double y = rect.center().y();
    drawStrokes(painter, {{{rect.left(), y}, {rect.right(), y}}}, colour, 1.8);
    drawMarker(painter, rect.center(), style, colour, 3.2);
}

QColor bandFill(Band::Kind kind, const Colours& colours)
{
    return kind == Band::Kind::Noise ? translucent(colours.dimText, 0.22)
                                     : translucent(colours.pass, colours.dark ? 0.14 : 0.1);
}

void drawEnvelopes(QPainter& painter, const Pane& pane, const Viewport& viewport, const Colours& colours)
{
    for (std::span lines(pane.lines); !lines.empty() && lines.front().isEnvelope(); lines = lines.subspan(3)) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(Qt::NoPen);
        const RunStyle style = lines.front().style;
        const QColor fill =
            style.neutral ? bandFill(Band::Kind::Noise, colours) : translucent(colourOf(style, colours), 0.4);
        painter.setBrush(translucent(fill, lines.front().fitted ? 1 : 0.5));
        painter.drawPolygon(areaAbout(lines.first(2), viewport, resolutionOf(painter)));
        painter.setRenderHint(QPainter::Antialiasing);
        for (const PlacedPoint& mark : traceOf(*lines[2].curve, viewport).offScale)
            drawEdgeMark(painter, mark, mark.position.y() < viewport.rect.center().y(), colours.dimText);
    }
    painter.setBrush(Qt::NoBrush);
}

} // namespace lockstep
