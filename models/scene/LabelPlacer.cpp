#include "models/scene/LabelPlacer.h"

#include <algorithm>

namespace lockstep {
namespace {

constexpr double CellSize = 4;
constexpr std::uint8_t LineInk = 1;
constexpr std::uint8_t MarkInk = 6;
/// What each step down the list of choices costs, in cells of line.
constexpr double RankCost = 0.4;

} // namespace

LabelPlacer::LabelPlacer(const QRectF& bounds)
    : m_bounds(bounds)
    , m_columns(std::max(1, static_cast<int>(std::ceil(bounds.width() / CellSize))))
    , m_rows(std::max(1, static_cast<int>(std::ceil(bounds.height() / CellSize))))
    , m_ink(static_cast<std::size_t>(m_columns) * m_rows)
{
}

template <typename Visit>
void LabelPlacer::forCellsOf(const QRectF& rect, Visit visit)
{
    const auto cell = [](double offset, int count) {
        return static_cast<std::size_t>(std::clamp(offset / CellSize, 0.0, count - 1.0));
    };
    const QRectF local = rect.translated(-m_bounds.topLeft());
    const std::size_t left = cell(local.left(), m_columns);
    const std::size_t right = cell(local.right(), m_columns);
    const std::size_t bottom = cell(local.bottom(), m_rows);
    for (std::size_t row = cell(local.top(), m_rows); row <= bottom; ++row) {
        for (std::size_t column = left; column <= right; ++column)
            visit(m_ink[row * m_columns + column]);
    }
}

void LabelPlacer::avoid(Stroke stroke)
{
    m_strokes.push_back(std::move(stroke));
}

void LabelPlacer::ink(const Stroke& stroke)
{
    double x = m_bounds.left() + CellSize / 2;
    for (const VerticalSpan span : spansByStrip({&stroke, 1}, {m_bounds.left(), CellSize, m_columns})) {
        if (!span.isEmpty())
            forCellsOf({QPointF(x, span.top), QPointF(x, span.bottom)},
                       [](std::uint8_t& cell) { cell = std::max(cell, LineInk); });
        x += CellSize;
    }
}

void LabelPlacer::avoid(QPointF mark, double radius)
{
    const QPointF corner(radius, radius);
    forCellsOf(QRectF(mark - corner, mark + corner), [](std::uint8_t& cell) { cell = MarkInk; });
}

void LabelPlacer::reserve(const QRectF& rect)
{
    m_reserved.push_back(rect);
}

void LabelPlacer::reserveLine(const QLineF& line)
{
    const int pieces = 1 + static_cast<int>(line.length() / (3 * CellSize));
    for (int piece = 0; piece < pieces; ++piece) {
        const QRectF part(line.pointAt(1.0 * piece / pieces), line.pointAt((piece + 1.0) / pieces));
        reserve(part.normalized().adjusted(-1, -1, 1, 1));
    }
}

std::optional<QRectF> LabelPlacer::place(const std::vector<QRectF>& choices)
{
    for (const Stroke& stroke : std::exchange(m_strokes, {}))
        ink(stroke);

    std::optional<QRectF> best;
    double leastCost = 0;
    for (std::size_t rank = 0; rank < choices.size(); ++rank) {
        const QRectF& choice = choices[rank];
        const auto touches = [&](const QRectF& other) { return other.intersects(choice.adjusted(-2, -1, 2, 1)); };
        if (!m_bounds.contains(choice) || std::ranges::any_of(m_reserved, touches))
            continue;
        double cost = RankCost * static_cast<double>(rank);
        forCellsOf(choice, [&cost](std::uint8_t cell) { cost += cell; });
        if (!best || cost < leastCost) {
            best = choice;
            leastCost = cost;
        }
    }
    if (best) {
        reserve(*best);
        m_labels.push_back(*best);
    }
    return best;
}

std::optional<QRectF> LabelPlacer::placeNear(QPointF point, QSizeF size)
{
    // Away from the middle first, where there is less to cover.
    const int outward = point.y() < m_bounds.center().y() ? -1 : 1;
    const std::initializer_list<QPoint> directions{{-1, outward}, {1, outward},   {0, outward},  {-1, 0},
                                                   {1, 0},        {-1, -outward}, {1, -outward}, {0, -outward}};
    std::vector<QRectF> choices;
    for (const double distance : {9, 18, 30, 46, 66}) {
        for (const QPoint direction : directions) {
            const double gap = direction.manhattanLength() == 2 ? distance * 0.75 : distance;
            QRectF choice({}, size);
            choice.moveCenter(
                point + QPointF(direction.x() * (gap + size.width() / 2), direction.y() * (gap + size.height() / 2)));
            // Near an edge it slides inside, as long as that doesn't put it on the point.
            choice.moveTo(std::max(m_bounds.left() + 1, std::min(choice.left(), m_bounds.right() - size.width() - 1)),
                          std::max(m_bounds.top() + 1, std::min(choice.top(), m_bounds.bottom() - size.height() - 1)));
            const Stroke leader{point, nearestIn(choice, point)};
            const auto isCrossed = [&](const QRectF& label) { return !clipped(leader, label).empty(); };
            if (!choice.adjusted(-6, -6, 6, 6).contains(point) && std::ranges::none_of(m_labels, isCrossed))
                choices.push_back(choice);
        }
    }
    return place(choices);
}

std::optional<QRectF> LabelPlacer::placeAlong(const Stroke& edge, QSizeF size, bool above)
{
    if (edge.empty())
        return std::nullopt;
    constexpr int Stops = 12;
    const double rightmost = std::min(edge.back().x(), m_bounds.right()) - size.width() - 4;
    const double leftmost = std::min(rightmost, std::max(edge.front().x(), m_bounds.left()) + 4);
    std::vector<QRectF> choices;
    for (int stop = 0; stop <= Stops; ++stop) {
        const double left = std::max(m_bounds.left() + 1, std::lerp(rightmost, leftmost, 1.0 * stop / Stops));
        auto from = std::ranges::upper_bound(edge, left, {}, &QPointF::x);
        auto to = std::ranges::lower_bound(edge, left + size.width(), {}, &QPointF::x);
        from -= from == edge.begin() ? 0 : 1;
        to += to == edge.end() ? 0 : 1;
        const auto [top, bottom] = std::ranges::minmax(std::ranges::subrange(from, to), {}, &QPointF::y);
        choices.emplace_back(QPointF(left, above ? top.y() - size.height() - 1 : bottom.y() + 1), size);
    }
    return place(choices);
}

QPointF nearestIn(const QRectF& rect, QPointF point)
{
    return {std::clamp(point.x(), rect.left(), rect.right()), std::clamp(point.y(), rect.top(), rect.bottom())};
}

std::vector<PlacedPoint> worstPoints(std::vector<PlacedPoint> points, std::size_t count)
{
    constexpr double LeastDistance = 32;
    std::erase_if(points, [](const PlacedPoint& point) { return !std::isfinite(point.value); });
    std::ranges::stable_sort(points, std::greater(), [](const PlacedPoint& point) { return std::abs(point.value); });
    std::vector<PlacedPoint> chosen;
    for (const PlacedPoint& point : points) {
        const auto isNear = [&](const PlacedPoint& other) {
            return (other.value > 0) == (point.value > 0)
                   && std::abs(other.position.x() - point.position.x()) < LeastDistance;
        };
        if (chosen.size() < count && std::ranges::none_of(chosen, isNear))
            chosen.push_back(point);
    }
    return chosen;
}

} // namespace lockstep
