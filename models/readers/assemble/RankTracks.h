#pragma once

#include "models/readers/assemble/Assembler.h"
#include "models/readers/assemble/Track.h"

namespace lockstep {

/// Each rank's own values of one loss. While all ranks agree, only where each has got to is kept.
/// Values that name no rank go by their turn within the step.
class RankTracks {
public:
    /// Call before the value goes into `merged`.
    void see(const Record& record, Step step, double value, const Track& merged);
    /// More values of whoever logged last, beyond all others.
    void append(std::span<const Step> steps, std::span<const double> values, std::span<const Position> positions);
    /// Call after `merged` was cut there.
    void cutFrom(Step step, const Track& merged);

    bool areTurns() const { return m_ends.empty() || m_ends.rbegin()->first < 0; }
    /// By rank, without those that print a placeholder; none unless there are several. It makes `merged` the lowest
    /// rank's, and gives an empty series for each that has just those values.
    std::map<int, Series> resolve(Series& merged) const;

private:
    std::map<int, Series> turns(const Series& merged) const;

    // Turns count down from -1.
    std::map<int, Step> m_ends;
    std::map<int, Track> m_tracks; ///< empty until two disagree
    int m_last = -1;
    std::optional<Step> m_lastStep;
};

/// A pipeline stage that doesn't compute the loss may print 0 for it.
bool isAllZero(const Series& series);

} // namespace lockstep
