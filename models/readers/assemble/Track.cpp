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

std::optional<std::size_t> Track::indexOf(Step step) const
{
    const std::size_t index = lowerBound(step);
    return index < size() && m_axis->steps[index] == step ? std::optional(index) : std::nullopt;
}

std::optional<double> Track::valueAt(Step step) const
{
    if (const auto index = indexOf(step))
        return m_values[*index];
    const auto late = m_latecomers.find(step);
    return late == m_latecomers.end() ? std::nullopt : std::optional(late->second.first);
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

void Track::set(Step step, double value, const Position& position)
{
    if (const auto index = indexOf(step)) {
        ownAxis();
        m_axis->positions.set(*index, position);
        m_values.set(*index, value);
    } else {
        m_latecomers[step] = {value, position};
    }
}

void Track::mergeLatecomers()
{
    if (m_latecomers.empty())
        return;
    auto late = m_latecomers.begin();
    const Series tail = cutFrom(late->first);
    for (std::size_t i = 0; i < tail.size(); ++i) {
        for (; late != m_latecomers.end() && late->first < tail.steps[i]; ++late)
            append(late->first, late->second.first, late->second.second, nullptr);
        append(tail.steps[i], tail.values[i], tail.positions[i], nullptr);
    }
    m_latecomers.clear();
}

Series Track::takeFrom(Step step)
{
    mergeLatecomers();
    return cutFrom(step);
}

Series Track::series() const
{
    Track merged = *this;
    merged.mergeLatecomers();
    return merged.inOrder();
}

Series Track::cutFrom(Step step)
{
    const std::size_t first = lowerBound(step);
    Series tail;
    if (first == 0) {
        tail = inOrder();
    } else {
        for (std::size_t i = first; i < size(); ++i)
            tail.append(m_axis->steps[i], m_values[i], m_axis->positions[i]);
    }
    truncate(first);
    return tail;
}

Series Track::inOrder() const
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
        m_lastStep = m_axis->steps[count - 1];
}

void Track::ownAxis()
{
    if (m_axis.use_count() > 1)
        m_axis = std::make_shared<Axis>(*m_axis);
    m_axis->steps.truncate(size());
    m_axis->positions.truncate(size());
}

} // namespace lockstep
