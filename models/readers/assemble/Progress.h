#pragma once

#include "models/run/Run.h"

namespace lockstep {

/// Counts the epochs that a log's steps have begun.
class EpochCount {
public:
    void see(double epoch, Step step);
    /// `shift` is what the steps are renumbered by.
    Progress::Epochs progress(Step shift) const;

private:
    struct Place {
        double epoch = 0;
        Step step = 0;
    };

    std::optional<Place> m_first;
    Place m_last;
    Step m_lastBegan = 0;
    Step m_lastEndsAfter = 0;
};

} // namespace lockstep
