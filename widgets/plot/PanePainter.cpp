#include "widgets/plot/PanePainter.h"

#include "widgets/plot/DenseLines.h"
#include "widgets/plot/Marks.h"

#include <QPainter>

#include <ranges>

namespace lockstep {
namespace {

/// More outliers than these get dots, and then smaller dots: rings would merge and hide the lines.
constexpr std::size_t MostRings = 60;
constexpr std::size_t MostLargeDots = 250;
constexpr std::size_t MostUnthinnedDots = 1000;
constexpr std::size_t MostSamples = 4000;
/// How much wider a baseline is, on each side.
constexpr double Halo = 1.3;

double lineWidth(const Line& line, const Trace& trace)
{
    if (line.kind == Line::Kind::Summary)
        return line.faded ? 1.2 : 1.8;
    return trace.isDense ? 0 : 1.2;
}

double lineOpacity(const Line& line, const Trace& trace)
{
    double opacity = trace.isDense && line.kind == Line::Kind::Plain ? 0.85 : 1;
    if (line.kind == Line::Kind::Underlay || line.kind == Line::Kind::Replaced)
        opacity = trace.isDense && line.kind == Line::Kind::Underlay ? 0.13 : 0.28;
    return line.faded ? opacity * 0.3 : opacity;
}

/// Widened to whole pixels, so that a curve's columns are the pixels' own. Otherwise a pixel between two columns may
/// get the extremes of neither, and show as a white streak.
Viewport onWholePixels(Viewport viewport, const QPainter& painter)
{
    if (!isRaster(painter))
        return viewport;
    const QTransform toPixels = painter.deviceTransform();
    const QRectF whole = toPixels.inverted().mapRect(QRectF(toPixels.mapRect(viewport.rect).toAlignedRect()));
    viewport.steps = {viewport.stepAt(whole.left()), viewport.stepAt(whole.right())};
    viewport.rect.setLeft(whole.left());
    viewport.rect.setRight(whole.right());
    return viewport;
}

} // namespace

PanePainter::PanePainter(QPainter& painter, const Scene& scene, const Pane& pane, const Viewport& viewport,
                         const Colours& colours)
    : m_painter(painter)
    , m_scene(scene)
    , m_pane(pane)
    , m_viewport(viewport)
    , m_colours(colours)
    , m_placer(viewport.rect)
{
}

std::vector<PlacedAnnotation> PanePainter::paint()
{
    const QRectF& rect = m_viewport.rect;
    if (rect.width() < 8 || rect.height() < 8)
        return {};
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    for (const StepRange steps : m_pane.shades)
        paintShade(m_painter, steps, m_viewport, m_colours);
    for (const Band& band : m_pane.bands)
        paintBand(band);
    paintLines();
    // Over the lines, which would hide them where they are dense.
    for (const Band& band : m_pane.bands) {
        if (band.kind == Band::Kind::Tolerance)
            paintLimits(band);
    }
    for (const Level& level : m_pane.levels) {
        drawStrokes(m_painter, {strokeOf(level)}, colourOf(level.style, m_colours), 1.4, Qt::DotLine);
        m_placer.avoid(strokeOf(level));
    }
    dimOutsideWindow();
    paintOutliers();
    std::vector<PlacedAnnotation> annotations = placeAnnotations(m_pane, m_viewport, m_placer);
    paintLabels();
    paintAnnotations(m_painter, annotations, m_colours);
    TextStyle(13, m_colours.dimText).draw(m_painter, rect, m_pane.notice, Qt::AlignHCenter);
    m_painter.restore();
    return annotations;
}

void PanePainter::paintBand(const Band& band)
{
    const QRectF& rect = m_viewport.rect;
    for (const BandOutline& outline : outlinesOf(band, m_viewport)) {
        QPolygonF area;
        for (const QPointF point : outline.upper)
            area << QPointF(point.x(), band.side == Side::Below ? rect.top() : point.y());
        for (const QPointF point : std::views::reverse(outline.lower))
            area << QPointF(point.x(), band.side == Side::Above ? rect.bottom() : point.y());
        for (QPointF& point : area)
            point.setY(std::clamp(point.y(), rect.top(), rect.bottom()));
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(bandFill(band.kind, m_colours));
        // Its limits are drawn over its edges, and a smooth fill of a jagged outline is slow.
        m_painter.setRenderHint(QPainter::Antialiasing, band.kind == Band::Kind::Noise);
        m_painter.drawPolygon(area);
        m_painter.setRenderHint(QPainter::Antialiasing);
    }
}

void PanePainter::paintLimits(const Band& band)
{
    for (const BandOutline& outline : outlinesOf(band, m_viewport)) {
        const bool isJagged = static_cast<double>(outline.upper.size()) > m_viewport.rect.width() / 4;
        for (const auto& [edge, unlimited] : {std::pair(&outline.upper, Side::Below), {&outline.lower, Side::Above}}) {
            if (band.side != unlimited) {
                drawStrokes(m_painter, clipped(*edge, m_viewport.rect), translucent(m_colours.pass, isJagged ? 0.7 : 1),
                            isJagged ? 0 : 1, isJagged ? Qt::SolidLine : Qt::DashLine);
            }
        }
    }
}

Stroke PanePainter::strokeOf(const Level& level) const
{
    const double y = m_viewport.y(level.value);
    const auto parts =
        clipped({{m_viewport.x(level.steps.first), y}, {m_viewport.x(level.steps.last), y}}, m_viewport.rect);
    return parts.empty() ? Stroke() : parts.front();
}

void PanePainter::paintLines()
{
    const Viewport viewport =
        onWholePixels(showsJustTheWindow() ? m_viewport.croppedTo(m_scene.home) : m_viewport, m_painter);
    drawEnvelopes(m_painter, m_pane, viewport, m_colours);
    const auto logged = static_cast<std::size_t>(std::ranges::count_if(m_pane.lines, &Line::isLogged));
    DenseLines dense(m_painter, m_viewport.rect);
    std::vector<std::pair<const Line*, Trace>> traces;
    for (const Line& line : m_pane.lines) {
        if (line.isEnvelope())
            continue;
        traces.emplace_back(&line, traceOf(*line.curve, viewport, resolutionOf(m_painter), logged));
        if (line.kind == Line::Kind::Underlay && !line.fitted && traces.back().second.isDense) {
            paintSamples(line);
            traces.pop_back();
        } else {
            paintLine(line, traces.back().second, dense);
        }
    }
    dense.flush();

    for (auto& [line, trace] : traces) {
        if (line->kind != Line::Kind::Summary)
            paintEdgeMarks(*line, trace);
        if (line->kind == Line::Kind::Summary || line->kind == Line::Kind::Plain) {
            for (Stroke& stroke : trace.strokes)
                m_placer.avoid(std::move(stroke));
        }
    }
}

void PanePainter::paintSamples(const Line& line)
{
    const IndexRange range = line.curve->indices(m_viewport.steps);
    std::vector<QPointF> dots;
    for (std::size_t i = range.begin; i < range.end; i += 1 + range.size() / MostSamples) {
        const QPointF dot(m_viewport.x(line.curve->steps()[i]), m_viewport.y(line.curve->values()[i]));
        if (std::isfinite(dot.y()) && m_viewport.rect.adjusted(0, 1, 0, -1).contains(dot))
            dots.push_back(dot);
    }
    drawDots(m_painter, dots, translucent(colourOf(line.style, m_colours), line.faded ? 0.08 : 0.22), 1.1);
}

void PanePainter::paintLine(const Line& line, const Trace& trace, DenseLines& dense)
{
    const QColor solid = colourOf(line.style, m_colours);
    const double opacity = lineOpacity(line, trace);
    const QColor colour = translucent(solid, opacity);
    const auto halo = haloColour(line);
    // A line that fills its pixel columns has no slopes to smooth.
    const bool fillsColumns = lineWidth(line, trace) == 0 && trace.pointsPerUnit > 4 * resolutionOf(m_painter);
    const bool isSolid = fillsColumns && line.kind == Line::Kind::Plain && !line.faded;
    if (fillsColumns && isRaster(m_painter)) {
        if (halo)
            dense.fill(trace.strokes, *halo, 1.5 * Halo);
        // As dark as a pen makes it, which passes over most pixels twice.
        dense.fill(trace.strokes, isSolid ? solid : translucent(solid, opacity * (2 - opacity)));
    } else if (lineWidth(line, trace) == 0 && isRaster(m_painter) && resolutionOf(m_painter) <= 2) {
        if (halo) {
            dense.stroke(trace.strokes, *halo, {0, -1.5 * Halo});
            dense.stroke(trace.strokes, *halo, {0, 1.5 * Halo});
        }
        dense.stroke(trace.strokes, colour);
        // One device pixel is faint on a fine screen.
        if (resolutionOf(m_painter) >= 1.5 && line.kind == Line::Kind::Plain)
            dense.stroke(trace.strokes, colour, {0.5, 0.5});
    } else {
        dense.flush();
        if (halo)
            paintHalo(line, trace, *halo);
        drawStrokes(m_painter, trace.strokes, isSolid ? solid : colour, lineWidth(line, trace));
    }
    if (line.kind == Line::Kind::Summary || trace.points.empty())
        return;

    dense.flush();
    const double radius = trace.pointsPerUnit < 0.1 && !isBehindTrend(line) ? 2.6 : 1.9;
    for (const QPointF point : trace.points)
        drawMarker(m_painter, point, line.style, colour, line.style.neutral ? radius + 0.8 : radius);
}

bool PanePainter::isBehindTrend(const Line& line) const
{
    return line.kind == Line::Kind::Underlay && !line.fitted && !isAlone();
}

void PanePainter::paintEdgeMarks(const Line& line, const Trace& trace)
{
    const QColor solid = colourOf(line.style, m_colours);
    const QColor colour = translucent(solid, lineOpacity(line, trace));
    const QColor alarm = m_pane.kind == Pane::Kind::Delta && isAlone() ? m_colours.fail : solid;
    std::set<bool> named; // whether NaN has been, and whether infinity has
    for (const PlacedPoint& mark : trace.offScale) {
        const bool isFinite = std::isfinite(mark.value);
        if (isFinite && (line.faded || isBehindTrend(line)))
            continue;
        const bool isStrong = !isFinite && line.isLogged() && !line.faded;
        drawEdgeMark(m_painter, mark, mark.position.y() < m_viewport.rect.center().y(), isStrong ? alarm : colour);
        m_placer.avoid(mark.position, 5);
        if (isStrong && named.insert(std::isnan(mark.value)).second)
            m_nonFinite.push_back({mark, alarm});
    }
}

/// A baseline is wider than the lines on it, so it still shows where a candidate agrees exactly.
std::optional<QColor> PanePainter::haloColour(const Line& line) const
{
    const bool isMain = line.kind == Line::Kind::Plain || line.kind == Line::Kind::Summary;
    if (!line.isBaseline || line.faded || !isMain || std::ranges::all_of(m_pane.lines, &Line::isBaseline))
        return {};
    // Opaque, or the joints of its segments would show.
    return opaque(translucent(colourOf(line.style, m_colours), 0.5), m_colours.ground);
}

void PanePainter::paintHalo(const Line& line, const Trace& trace, const QColor& colour)
{
    if (const double width = lineWidth(line, trace); width > 0 || !isRaster(m_painter)) {
        drawStrokes(m_painter, trace.strokes, colour, width + 2 * Halo);
        return;
    }
    // Two more hairlines take far less time than one wide, dense line.
    for (const double shift : {-1.5 * Halo, 1.5 * Halo}) {
        m_painter.translate(0, shift);
        drawStrokes(m_painter, trace.strokes, colour, 0);
        m_painter.translate(0, -shift);
    }
}

bool PanePainter::isAlone() const
{
    return std::ranges::count_if(m_pane.lines, [](const Line& line) { return line.isLogged() && !line.faded; }) == 1;
}

std::optional<PlacedPoint> PanePainter::worstInView(const Line& line) const
{
    if (!line.worstStep)
        return {};
    const double value = line.curve->values()[line.curve->nearest(*line.worstStep)];
    const QPointF position(m_viewport.x(*line.worstStep), m_viewport.y(value));
    return m_viewport.rect.contains(position) ? std::optional(PlacedPoint{position, *line.worstStep, value})
                                              : std::nullopt;
}

void PanePainter::paintOutliers()
{
    std::vector<const Line*> marked;
    std::size_t count = 0;
    for (const Line& line : m_pane.lines) {
        if (line.outliers && !line.faded) {
            marked.push_back(&line);
            count += line.outliers->indices(m_viewport.steps).size();
        }
    }

    const double radius = count <= MostRings ? OutlierRadius : count <= MostLargeDots ? 2.1 : 1.5;
    for (const Line* line : marked) {
        const std::vector<PlacedPoint> points =
            extremePoints(*line->outliers, m_viewport, count > MostUnthinnedDots ? 4 : 1);
        const QColor own = isAlone() ? m_colours.fail : colourOf(line->style, m_colours);
        std::vector<QPointF> dots;
        for (const PlacedPoint& point : points) {
            // These have their marks at the edge.
            if (!std::isfinite(point.value))
                continue;
            if (count > MostRings)
                dots.push_back(point.position);
            else
                drawRing(m_painter, point.position, m_colours.fail, radius);
            m_placer.avoid(point.position, radius);
        }
        drawDots(m_painter, dots, m_colours.fail, radius);
        const auto worst = worstInView(*line);
        if (worst)
            m_worst.push_back({*worst, own, true});
        for (const PlacedPoint& point : worstPoints(points, (marked.size() == 1 ? 3 : 1) - (worst ? 1 : 0)))
            m_worst.push_back({point, own});
    }
}

bool PanePainter::showsJustTheWindow() const
{
    const auto& window = m_scene.window;
    return window && window->contains(m_scene.home.first) && window->contains(m_scene.home.last)
           && m_scene.home != m_scene.extent && m_viewport.steps == withMargin(m_scene.home, m_scene.interval);
}

void PanePainter::dimOutsideWindow()
{
    if (!m_scene.window || showsJustTheWindow())
        return;
    const QRectF& rect = m_viewport.rect;
    // The points at the window's ends are judged, so the veil starts a little beyond them.
    const double clearance = std::min(6.0, (m_viewport.x(m_scene.interval) - m_viewport.x(0)) / 2);
    const auto veil = [&](double edge, double side) {
        edge = std::clamp(edge, rect.left(), rect.right());
        const QRectF area = QRectF(QPointF(edge, rect.top()), QPointF(side, rect.bottom())).normalized();
        if (area.width() <= 0)
            return;
        m_painter.fillRect(area, translucent(m_colours.ground, 0.62));
        m_painter.fillRect(area, translucent(m_colours.dimText, 0.08));
    };
    if (m_scene.extent.first < m_scene.window->first)
        veil(m_viewport.x(m_scene.window->first) - clearance, rect.left() + 0.5);
    if (m_scene.extent.last > m_scene.window->last)
        veil(m_viewport.x(m_scene.window->last) + clearance, rect.right());
}

} // namespace lockstep
