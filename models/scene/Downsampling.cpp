#include "models/scene/Downsampling.h"

#include "models/run/Ranges.h"

#include <array>
#include <bit>

namespace lockstep {
namespace {

/// With fewer points in a column, the pyramid has no nodes a quarter as wide.
constexpr std::size_t FewestPointsToSnap = 128;

/// The points that are drawn in one column.
struct Slice {
    IndexRange indices;
    StepRange column;
    bool isFull = false; ///< it reaches from edge to edge, so there is no gap to bridge on either side

    Step stepAt(double part) const { return column.first + part * (column.last - column.first); }
};

/// The first index in the range whose step is not below `step`. Columns tend to hold equally many points, so the
/// search starts at the `expected` distance, and seldom has to go further.
std::size_t firstFrom(const Column<Step>& steps, IndexRange range, Step step, std::size_t expected)
{
    const std::size_t guess = range.begin + expected;
    if (guess + 2 < range.end && expected >= 2 && steps[guess - 2] < step && steps[guess + 2] >= step)
        range = {guess - 1, guess + 2};
    while (!range.empty()) {
        const std::size_t middle = range.begin + range.size() / 2;
        range = steps[middle] < step ? IndexRange{middle + 1, range.end} : IndexRange{range.begin, middle};
    }
    return range.begin;
}

std::vector<Slice> slicesOf(const Column<Step>& steps, IndexRange inside, StepRange range, int columns)
{
    std::vector<Slice> slices;
    if (inside.empty() || columns < 1)
        return slices;
    const std::size_t pointsPerColumn = inside.size() / static_cast<std::size_t>(columns);
    const bool snaps = pointsPerColumn >= FewestPointsToSnap;
    const std::size_t grain = std::bit_floor(pointsPerColumn / 4);
    const double width = (range.last - range.first) / columns;
    const auto isNear = [=](Step step, Step edge) { return snaps && std::abs(step - edge) <= width / 4; };

    slices.reserve(static_cast<std::size_t>(columns));
    std::size_t begin = inside.begin;
    Step firstStep = steps[begin];
    double pointsPerStep = snaps ? static_cast<double>(inside.size() - 1) / (steps[inside.end - 1] - firstStep) : 0;
    for (int column = 0; column < columns && begin < inside.end; ++column) {
        const StepRange edges{range.first + column * width, range.first + (column + 1) * width};
        const bool isLast = column + 1 == columns;
        if (!isLast && firstStep >= edges.last)
            continue;
        const double likely = std::min((edges.last - firstStep) * pointsPerStep, static_cast<double>(inside.size()));
        std::size_t end = (begin + static_cast<std::size_t>(std::max(0.0, likely)) + grain / 2) & ~(grain - 1);
        if (isLast)
            end = inside.end;
        else if (!snaps || end <= begin || end >= inside.end || !isNear(steps[end], edges.last))
            end = firstFrom(steps, {begin + 1, inside.end}, edges.last, pointsPerColumn);

        const Step nextStep = end < inside.end ? steps[end] : Extremes::Infinity;
        slices.push_back({{begin, end}, edges, isNear(firstStep, edges.first) && isNear(nextStep, edges.last)});
        if (slices.back().isFull)
            pointsPerStep = static_cast<double>(end - begin) / (nextStep - firstStep);
        begin = end;
        firstStep = nextStep;
    }
    return slices;
}

} // namespace

std::vector<CurvePoint> downsampled(const Curve& curve, StepRange range, int columns)
{
    std::vector<CurvePoint> points;
    const auto addExactly = [&](std::size_t index) { points.push_back({curve.steps()[index], curve.values()[index]}); };
    const IndexRange inside = curve.indices(range);
    if (inside.begin > 0)
        addExactly(inside.begin - 1);
    for (const Slice& slice : slicesOf(curve.steps(), inside, range, columns)) {
        const Extremes found = curve.extremes(slice.indices);
        if (!slice.isFull || found.nonFiniteAt != Extremes::Nowhere) {
            std::array picks{slice.indices.begin, found.lowAt, found.highAt, found.nonFiniteAt, slice.indices.end - 1};
            std::ranges::sort(picks);
            for (std::size_t pick = 0; pick < picks.size() && picks[pick] != Extremes::Nowhere; ++pick) {
                if (pick > 0 && picks[pick] == picks[pick - 1])
                    continue;
                addExactly(picks[pick]);
                // Beyond the column's edge it would leave the column itself partly blank.
                if (CurvePoint& point = points.back(); slice.isFull && std::isfinite(point.value))
                    point.step = std::clamp(point.step, slice.stepAt(0.01), slice.stepAt(0.99));
            }
            continue;
        }
        // Reading a point's own step would be most of the work.
        const auto placed = [&](std::size_t index, double value) {
            const double part =
                (static_cast<double>(index - slice.indices.begin) + 0.5) / static_cast<double>(slice.indices.size());
            return CurvePoint{slice.stepAt(part), value};
        };
        const CurvePoint low = placed(found.lowAt, found.low);
        const CurvePoint high = placed(found.highAt, found.high);
        points.push_back(found.lowAt < found.highAt ? low : high);
        points.push_back(found.lowAt < found.highAt ? high : low);
    }
    if (inside.end < curve.size())
        addExactly(inside.end);
    return points;
}

std::vector<Extremes> extremesByColumn(const Curve& curve, StepRange range, int columns)
{
    return mapped(slicesOf(curve.steps(), curve.indices(range), range, columns),
                  [&](const Slice& slice) { return curve.extremes(slice.indices); });
}

} // namespace lockstep
