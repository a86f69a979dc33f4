#pragma once

#include "models/run/Series.h"

#include <map>
#include <memory>
#include <optional>

namespace lockstep {

/// A series while it is being assembled. Tracks that are logged together share one axis: each one's steps and
/// positions are the first size() entries of it. So an axis may grow while shared, but never changes otherwise.
class Track {
public:
    bool empty() const { return m_values.empty(); }
    bool endsBefore(Step step) const { return empty() || m_lastStep < step; }
    std::optional<double> valueAt(Step step) const;

    /// `sibling` is a track that has just appended the same step and position, or null.
    void append(Step step, double value, const Position& position, const Track* sibling);
    void append(std::span<const Step> steps, std::span<const double> values, std::span<const Position> positions,
                const Track* sibling);
    /// Adds or replaces the value of a step that is not past the last.
    void set(Step step, double value, const Position& position);
    /// Removes and returns everything from `step` on.
    Series takeFrom(Step step);
    Series series() const;

private:
    struct Axis {
        Column<Step> steps;
        Column<Position> positions;
    };

    std::size_t size() const { return m_values.size(); }
    /// The index of the first entry at or after `step`.
    std::size_t lowerBound(Step step) const;
    std::optional<std::size_t> indexOf(Step step) const;
    void mergeLatecomers();
    Series cutFrom(Step step);
    Series inOrder() const;
    /// Readies the axis for `added` more entries, and says whether the sibling has already put them there.
    bool prepareAxis(std::size_t added, const Track* sibling);
    void truncate(std::size_t count);
    void ownAxis();

    std::shared_ptr<Axis> m_axis;
    Column<double> m_values;
    Step m_lastStep = 0;
    /// Values that belong between others. They wait, since putting each in its place would take quadratic time.
    std::map<Step, std::pair<double, Position>> m_latecomers;
};

} // namespace lockstep
