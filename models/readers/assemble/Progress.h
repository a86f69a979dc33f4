#pragma once

#include "models/run/Run.h"

namespace lockstep {

// How far a job has come may stand in one file and its plan in another. So the readers note it as a `progress`
// finding, which settlePlan() drops unless it shows that the run stops short.

/// Counts the epochs that a log's steps have begun.
class EpochCount {
public:
    void see(double epoch, Step step);
    std::optional<Finding> progress() const;

private:
    struct Place {
        double epoch = 0;
        Step step = 0;
    };

    std::optional<Place> m_first;
    Place m_last;
};

/// Of a bar in a stream that has no records.
Finding barProgress(double count, double total);

/// The furthest of the run's findings with this id, or null.
const Finding* furthestProgress(const Run& run, std::string_view id);
double numberIn(const Finding& progress, std::string_view name);
void dropProgress(Run& run);

} // namespace lockstep
