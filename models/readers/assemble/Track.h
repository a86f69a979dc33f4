#pragma once

#include "models/run/Series.h"

#include <memory>

namespace lockstep {

/// A series while it is being assembled. Tracks that are logged together share one axis: each one's steps and
/// positions are the first size() entries of it. So an axis may grow while shared, but never changes otherwise.
class Track {
public:
    std::size_t size() const { return m_values.size(); }
    bool empty() const { return m_values.empty(); }
    Step step(std::size_t index) const { return m_axis->steps[index]; }
    double value(std::size_t index) const { return m_values[index]; }
    bool endsBefore(Step step) const { return empty() || m_lastStep < step; }
    /// The index of the first entry at or after `step`.
    std::size_t lowerBound(Step step) const;

    /// `sibling` is a track that has just appended the same step and position, or null.
    void append(Step step, double value, const Position& position, const Track* sibling);
    void append(std::span<const Step> steps, std::span<const double> values, std::span<const Position> positions,
                const Track* sibling);
    void insert(std::size_t index, Step step, double value, const Position& position);
    void replace(std::size_t index, double value, const Position& position);
    /// Removes and returns everything from `step` on.
    Series takeFrom(Step step);
    Series series() const;

private:
    struct Axis {
        Column<Step> steps;
        Column<Position> positions;
    };

    /// Readies the axis for `added` more entries, and says whether the sibling has already put them there.
    bool prepareAxis(std::size_t added, const Track* sibling);
    void truncate(std::size_t count);
    void ownAxis();

    std::shared_ptr<Axis> m_axis;
    Column<double> m_values;
    Step m_lastStep = 0;
};

} // namespace lockstep
