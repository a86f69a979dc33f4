#include "models/scene/Trace.h"

#include "models/scene/Downsampling.h"

#include <QLineF>

#include <algorithm>
#include <array>
#include <ranges>

namespace lockstep {
namespace {

/// Points further apart than this get a marker each.
constexpr double MarkerSpacing = 4;
constexpr double EdgeMarkSpacing = 7;

int columnsOf(const Viewport& viewport, double spacing)
{
    return std::max(1, static_cast<int>(std::ceil(viewport.rect.width() / spacing - 1e-6)));
}

/// Liang and Barsky's method.
std::optional<QLineF> clippedSegment(QPointF from, QPointF to, const QRectF& rect)
{
    const auto isInside = [&rect](QPointF point) {
        return point.x() >= rect.left() && point.x() <= rect.right() && point.y() >= rect.top()
               && point.y() <= rect.bottom();
    };
    if (isInside(from) && isInside(to))
        return QLineF(from, to);
    const QPointF along = to - from;
    const std::array<std::pair<double, double>, 4> edges{{{-along.x(), from.x() - rect.left()},
                                                          {along.x(), rect.right() - from.x()},
                                                          {-along.y(), from.y() - rect.top()},
                                                          {along.y(), rect.bottom() - from.y()}}};
    double enter = 0;
    double leave = 1;
    for (const auto& [outward, distance] : edges) {
        if (outward == 0 && distance < 0)
            return std::nullopt;
        if (outward < 0)
            enter = std::max(enter, distance / outward);
        else if (outward > 0)
            leave = std::min(leave, distance / outward);
    }
    if (enter > leave)
        return std::nullopt;
    return QLineF(from + enter * along, leave == 1 ? to : from + leave * along);
}

void markOffScale(const PlacedPoint& point, std::vector<PlacedPoint>& marks)
{
    const auto isAlike = [&](const PlacedPoint& mark) {
        return mark.position.y() == point.position.y() && std::isnan(mark.value) == std::isnan(point.value)
               && std::isinf(mark.value) == std::isinf(point.value);
    };
    for (const PlacedPoint& mark : std::views::reverse(marks)) {
        if (point.position.x() - mark.position.x() >= EdgeMarkSpacing)
            break;
        if (isAlike(mark))
            return;
    }
    marks.push_back(point);
}

double densityOf(const Curve& curve, const Viewport& viewport)
{
    const IndexRange inside = curve.indices(viewport.steps);
    if (inside.size() < 2)
        return 0;
    const double width = viewport.x(curve.steps()[inside.end - 1]) - viewport.x(curve.steps()[inside.begin]);
    return static_cast<double>(inside.size() - 1) / std::max(width, 1.0);
}

/// How far the strokes go up and down for each unit across.
double steepnessOf(const std::vector<Stroke>& strokes)
{
    double across = 1;
    double upAndDown = 0;
    for (const Stroke& stroke : strokes) {
        across += stroke.back().x() - stroke.front().x();
        for (std::size_t index = 1; index < stroke.size(); ++index)
            upAndDown += std::abs(stroke[index].y() - stroke[index - 1].y());
    }
    return upAndDown / across;
}

/// The points of a band's half width to draw. Where there are many, the widest stand for their neighbours.
std::vector<CurvePoint> outlinePoints(const Curve& widths, const Viewport& viewport)
{
    if (densityOf(widths, viewport) < 1)
        return downsampled(widths, viewport.steps, columnsOf(viewport, 1));
    const auto at = [&](std::size_t index) { return CurvePoint{widths.steps()[index], widths.values()[index]}; };
    const IndexRange around = widths.indicesAround(viewport.steps);
    std::vector<CurvePoint> points{at(around.begin)};
    for (const Extremes& column : extremesByColumn(widths, viewport.steps, columnsOf(viewport, 2)))
        points.push_back(at(column.hasFinite() ? column.highAt : column.nonFiniteAt));
    points.push_back(at(around.end - 1));
    return points;
}

} // namespace

std::vector<Stroke> clipped(const Stroke& stroke, const QRectF& rect)
{
    std::vector<Stroke> parts;
    for (std::size_t index = 1; index < stroke.size(); ++index) {
        const auto segment = clippedSegment(stroke[index - 1], stroke[index], rect);
        if (!segment)
            continue;
        if (parts.empty() || parts.back().back() != segment->p1())
            parts.push_back({segment->p1()});
        parts.back().push_back(segment->p2());
    }
    return parts;
}

Trace traceOf(const Curve& curve, const Viewport& viewport, double resolution, std::size_t lines)
{
    Trace trace{.pointsPerUnit = densityOf(curve, viewport)};
    const bool marksAll = trace.pointsPerUnit * std::max(MarkerSpacing, 1.5 * static_cast<double>(lines)) <= 1;
    Stroke stroke;
    const auto endStroke = [&] {
        if (!marksAll && stroke.size() == 1 && viewport.rect.contains(stroke.front()))
            trace.points.push_back(stroke.front());
        std::ranges::move(clipped(stroke, viewport.rect), std::back_inserter(trace.strokes));
        stroke.clear();
    };

    bool interrupted = false;
    for (const auto [step, value] : downsampled(curve, viewport.steps, columnsOf(viewport, 1 / resolution))) {
        const QPointF position(viewport.x(step), viewport.y(value));
        if (viewport.steps.contains(step)) {
            if (position.y() < viewport.rect.top() || position.y() > viewport.rect.bottom())
                markOffScale({viewport.pinned(step, value), step, value}, trace.offScale);
            else if (marksAll)
                trace.points.push_back(position);
        }
        if (!std::isfinite(value)) {
            interrupted = true;
            continue;
        }
        // A gap narrower than a pixel can't be seen, and breaking there would cut a spike off its line.
        if (interrupted && !stroke.empty() && position.x() - stroke.back().x() > 2 / resolution)
            endStroke();
        interrupted = false;
        // A point within a pixel of the one before adds nothing, unless it is the last or a long stroke starts there.
        if (stroke.size() > 1 && (stroke.back() - stroke[stroke.size() - 2]).manhattanLength() < 1 / resolution
            && std::abs(position.y() - stroke.back().y()) < 2 / resolution)
            stroke.pop_back();
        stroke.push_back(position);
    }
    endStroke();
    trace.isDense = trace.pointsPerUnit > 0.45 && steepnessOf(trace.strokes) > 7;
    return trace;
}

std::vector<PlacedPoint> extremePoints(const Curve& curve, const Viewport& viewport, double spacing)
{
    std::vector<PlacedPoint> points;
    for (const Extremes& column : extremesByColumn(curve, viewport.steps, columnsOf(viewport, spacing))) {
        const std::size_t lowAt = column.lowAt == column.highAt ? Extremes::Nowhere : column.lowAt;
        for (const std::size_t index : {column.highAt, lowAt, column.nonFiniteAt}) {
            if (index == Extremes::Nowhere)
                continue;
            const Step step = curve.steps()[index];
            points.push_back({viewport.pinned(step, curve.values()[index]), step, curve.values()[index]});
        }
    }
    return points;
}

std::vector<BandOutline> outlinesOf(const Band& band, const Viewport& viewport)
{
    std::vector<BandOutline> outlines(1);
    const auto add = [&](double x, double halfWidth) {
        outlines.back().upper.emplace_back(x, viewport.y(halfWidth));
        outlines.back().lower.emplace_back(x, viewport.y(-halfWidth));
    };
    if (!band.halfWidth) {
        add(viewport.rect.left(), band.constant);
        add(viewport.rect.right(), band.constant);
        return outlines;
    }
    for (const auto [step, halfWidth] : outlinePoints(*band.halfWidth, viewport)) {
        if (!std::isnan(halfWidth))
            add(viewport.x(step), halfWidth);
        else if (!outlines.back().upper.empty())
            outlines.emplace_back();
    }
    if (outlines.back().upper.empty())
        outlines.pop_back();

    // Only the sides are cut here: a band that is wider than the scale still fills the pane.
    const QRectF column(QPointF(viewport.rect.left(), -1e12), QPointF(viewport.rect.right(), 1e12));
    for (BandOutline& outline : outlines) {
        for (Stroke* edge : {&outline.upper, &outline.lower}) {
            // A lone point gets a little width, or its band would not be seen.
            if (edge->size() == 1)
                *edge = {edge->front() - QPointF(4, 0), edge->front() + QPointF(4, 0)};
            const auto parts = clipped(*edge, column);
            *edge = parts.empty() ? Stroke() : parts.front();
        }
    }
    std::erase_if(outlines, [](const BandOutline& outline) { return outline.upper.empty() || outline.lower.empty(); });
    return outlines;
}

std::vector<VerticalSpan> spansByStrip(std::span<const Stroke> strokes, const Strips& strips)
{
    std::vector<VerticalSpan> spans(static_cast<std::size_t>(strips.count));
    const double perUnit = 1 / strips.width;
    const auto stripOf = [&](QPointF point) {
        return static_cast<int>(std::clamp((point.x() - strips.left) * perUnit, 0.0, strips.count - 1.0));
    };
    for (const Stroke& stroke : strokes) {
        if (stroke.empty() || spans.empty())
            continue;
        QPointF from = stroke.front();
        int strip = stripOf(from);
        for (const QPointF to : stroke) {
            for (const int last = stripOf(to); strip != last;) {
                const int next = strip < last ? strip + 1 : strip - 1;
                const double edge = strips.left + std::max(strip, next) * strips.width;
                const double part = std::clamp((edge - from.x()) / (to.x() - from.x()), 0.0, 1.0);
                const double y = from.y() + part * (to.y() - from.y());
                spans[strip].add(y);
                spans[next].add(y);
                strip = next;
            }
            spans[strip].add(to.y());
            from = to;
        }
    }
    return spans;
}

} // namespace lockstep
