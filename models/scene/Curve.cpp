#include "models/scene/Curve.h"

#include "models/analysis/Blocks.h"

#include <algorithm>
#include <array>
#include <bit>

namespace lockstep {
namespace {

constexpr std::size_t LeafSize = 32;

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

/// The values are those from index `first` on.
Extremes extremesIn(std::span<const double> values, std::size_t first)
{
    // In noise, a branch for each new low or high is often guessed wrong, so this loop has none.
    double low = Extremes::Infinity;
    double high = -Extremes::Infinity;
    double leastPositive = Extremes::Infinity;
    double sum = 0;
    std::size_t lowAt = 0;
    std::size_t highAt = 0;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const double value = values[index];
        lowAt += (index - lowAt) & -static_cast<std::size_t>(value < low);
        highAt += (index - highAt) & -static_cast<std::size_t>(value > high);
        low = std::min(low, value);
        high = std::max(high, value);
        // All bits set make a NaN, which std::min passes over.
        leastPositive = std::min(leastPositive, std::bit_cast<double>(std::bit_cast<std::uint64_t>(value)
                                                                      | -static_cast<std::uint64_t>(value <= 0)));
        sum += value;
    }
    if (std::isfinite(sum))
        return {low, high, leastPositive, first + lowAt, first + highAt};
    Extremes found;
    for (const double value : values)
        found.add(value, first++);
    return found;
}

} // namespace

void Extremes::add(double value, std::size_t index)
{
    if (!std::isfinite(value)) {
        nonFiniteAt = std::min(nonFiniteAt, index);
        return;
    }
    if (value < low) {
        low = value;
        lowAt = index;
    }
    if (value > high) {
        high = value;
        highAt = index;
    }
    if (value > 0)
        leastPositive = std::min(leastPositive, value);
}

void Extremes::add(const Extremes& other)
{
    if (other.low < low) {
        low = other.low;
        lowAt = other.lowAt;
    }
    if (other.high > high) {
        high = other.high;
        highAt = other.highAt;
    }
    leastPositive = std::min(leastPositive, other.leastPositive);
    nonFiniteAt = std::min(nonFiniteAt, other.nonFiniteAt);
}

Curve::Curve(Column<Step> steps, Column<double> values)
    : m_steps(std::move(steps))
    , m_values(std::move(values))
{
    std::vector<Extremes> level(size() / LeafSize);
    for (std::size_t leaf = 0; leaf < level.size(); ++leaf)
        scan({leaf * LeafSize, (leaf + 1) * LeafSize}, level[leaf]);
    while (!level.empty()) {
        std::vector<Extremes> coarser(level.size() / 2);
        for (std::size_t node = 0; node < coarser.size(); ++node) {
            coarser[node] = level[2 * node];
            coarser[node].add(level[2 * node + 1]);
        }
        m_levels.push_back(std::move(level));
        level = std::move(coarser);
    }
}

IndexRange Curve::indicesAround(StepRange range) const
{
    const IndexRange inside = indices(range);
    return {inside.begin > 0 ? inside.begin - 1 : 0, std::min(inside.end + 1, size())};
}

std::size_t Curve::nearest(Step step) const
{
    const std::size_t after = std::min(m_steps.lowerBound(step), size() - 1);
    return after > 0 && step - m_steps[after - 1] < m_steps[after] - step ? after - 1 : after;
}

void Curve::scan(IndexRange range, Extremes& extremes) const
{
    while (!range.empty()) {
        const IndexRange part{range.begin, std::min(range.end, (range.begin / PointsInBlock + 1) * PointsInBlock)};
        extremes.add(extremesIn(valuesIn(m_values, part), part.begin));
        range.begin = part.end;
    }
}

Extremes Curve::extremes(IndexRange range) const
{
    Extremes result;
    std::size_t begin = (range.begin + LeafSize - 1) / LeafSize;
    std::size_t end = range.end / LeafSize;
    if (begin >= end) {
        scan(range, result);
        return result;
    }
    scan({range.begin, begin * LeafSize}, result);
    scan({end * LeafSize, range.end}, result);
    for (auto level = m_levels.begin(); begin < end; ++level, begin /= 2, end /= 2) {
        if (begin % 2 == 1)
            result.add((*level)[begin++]);
        if (end % 2 == 1)
            result.add((*level)[--end]);
    }
    return result;
}

std::vector<IndexRange> Curve::split(StepRange range, int columns) const
{
    const IndexRange inside = indices(range);
    const double width = (range.last - range.first) / std::max(columns, 1);
    std::vector<IndexRange> parts;
    std::size_t begin = inside.begin;
    for (int column = 1; begin < inside.end; ++column) {
        const Step edge = range.first + column * width;
        if (column < columns && m_steps[begin] >= edge)
            continue;
        const std::size_t end =
            column < columns ? firstFrom(m_steps, {begin, inside.end}, edge, parts.empty() ? 1 : parts.back().size())
                             : inside.end;
        parts.push_back({begin, end});
        begin = end;
    }
    return parts;
}

std::vector<std::size_t> Curve::reduce(StepRange range, int columns) const
{
    std::vector<std::size_t> kept;
    const auto keep = [&kept](std::size_t index) {
        if (index != Extremes::Nowhere && (kept.empty() || index > kept.back()))
            kept.push_back(index);
    };
    const IndexRange around = indicesAround(range);
    if (around.empty())
        return kept;
    keep(around.begin);
    for (const IndexRange part : split(range, columns)) {
        const Extremes found = extremes(part);
        std::array picks{part.begin, found.lowAt, found.highAt, found.nonFiniteAt, part.end - 1};
        std::ranges::sort(picks);
        std::ranges::for_each(picks, keep);
    }
    keep(around.end - 1);
    return kept;
}

std::vector<Extremes> Curve::extremesByColumn(StepRange range, int columns) const
{
    std::vector<Extremes> result;
    for (const IndexRange part : split(range, columns))
        result.push_back(extremes(part));
    return result;
}

} // namespace lockstep
