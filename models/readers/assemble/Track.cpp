#include "models/readers/assemble/Track.h"

#include <algorithm>
#include <ranges>

namespace lockstep {

std::size_t Track::lowerBound(Step step) const
{
    if (endsBefore(step))
        return size();
    const auto indices = std::views::iota(std::size_t{0}, size());
    return *std::ranges::partition_point(indices, [&](std::size_t index) { return m_axis->steps[index] < step; });
}

bool Track::prepareAxis(std::size_t added, const Track* sibling)
{
    const std::size_t count = size();
    if (count == 0)
        m_axis = sibling && sibling->size() == added ? sibling->m_axis : std::make_shared<Axis>();
    if (sibling && sibling->m_axis == m_axis && sibling->size() == count + added)
        return true;
    if (m_axis->steps.size() > count)
        ownAxis();
    return false;
}

void Track::append(Step step, double value, const Position& position, const Track* sibling)
{
    if (!prepareAxis(1, sibling)) {
        m_axis->steps.append(step);
        m_axis->positions.append(position);
    }
    m_values.append(value);
    m_lastStep = step;
}

void Track::append(std::span<const Step> steps, std::span<const double> values, std::span<const Position> positions,
                   const Track* sibling)
{
    if (!prepareAxis(steps.size(), sibling)) {
        m_axis->steps.append(steps);
        m_axis->positions.append(positions);
    }
    m_values.append(values);
    m_lastStep = steps.back();
}

void Track::insert(std::size_t index, Step step, double value, const Position& position)
{
    const Series tail = takeFrom(this->step(index));
    append(step, value, position, nullptr);
    for (std::size_t i = 0; i < tail.size(); ++i)
        append(tail.steps[i], tail.values[i], tail.positions[i], nullptr);
}

void Track::replace(std::size_t index, double value, const Position& position)
{
    ownAxis();
    m_axis->positions.set(index, position);
    m_values.set(index, value);
}

Series Track::takeFrom(Step step)
{
    const std::size_t first = lowerBound(step);
    Series tail;
    if (first == 0) {
        tail = series();
    } else {
        for (std::size_t i = first; i < size(); ++i)
            tail.append(m_axis->steps[i], m_values[i], m_axis->positions[i]);
    }
    truncate(first);
    return tail;
}

Series Track::series() const
{
    if (empty())
        return {};
    Series result{.steps = m_axis->steps, .values = m_values, .positions = m_axis->positions};
    // Writing to a shared block copies it at its true size, and so gives back the room that was kept for growth.
    result.values.set(size() - 1, m_values.back());
    result.steps.truncate(size());
    result.positions.truncate(size());
    return result;
}

void Track::truncate(std::size_t count)
{
    m_values.truncate(count);
    if (count > 0)
        m_lastStep = step(count - 1);
}

void Track::ownAxis()
{
    if (m_axis.use_count() > 1)
        m_axis = std::make_shared<Axis>(*m_axis);
    m_axis->steps.truncate(size());
    m_axis->positions.truncate(size());
}

} // namespace lockstep
