#pragma once

#include "models/analysis/speed/Timings.h"

#include <functional>
#include <span>

namespace lockstep {

using TakeTimings = std::function<void(std::span<const Timing>)>;

/// As stepTimings(), but the steady records go to `take` a piece at a time, and only the last piece stays in `steady`.
Timings stepTimingsInPieces(const Run& run, int warmupSteps, std::optional<StepRange> range, const TakeTimings& take);

/// The steady records of a run's step times. They are walked through anew each time, since a list of them would take
/// four times the memory of the series. The run must outlive this object.
class SteadySteps {
public:
    SteadySteps(const Run& run, int warmupSteps, std::optional<StepRange> range);

    /// Its `steady` has only the last few records.
    const Timings& timings() const { return m_timings; }
    std::size_t size() const { return m_size; }
    double meanMs() const { return m_ms / m_steps; }
    double meanCost() const { return m_ms / m_work; }
    bool batchVaries() const { return m_batchVaries; }

    template <typename Visit>
    void forEach(Visit visit) const
    {
        stepTimingsInPieces(m_run, m_warmupSteps, m_range, [&visit](std::span<const Timing> records) {
            for (const Timing& record : records)
                visit(record);
        });
    }

private:
    const Run& m_run;
    int m_warmupSteps;
    std::optional<StepRange> m_range;
    Timings m_timings;
    std::size_t m_size = 0;
    double m_ms = 0;
    double m_steps = 0;
    double m_work = 0;
    bool m_batchVaries = false;
};

} // namespace lockstep
