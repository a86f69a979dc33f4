#include "models/analysis/speed/SteadySteps.h"

namespace lockstep {

SteadySteps::SteadySteps(const Run& run, int warmupSteps, std::optional<StepRange> range)
    : m_run(run)
    , m_warmupSteps(warmupSteps)
    , m_range(range)
{
    double firstBatch = 0;
    m_timings = stepTimingsInPieces(run, warmupSteps, range, [&](std::span<const Timing> records) {
        for (const Timing& record : records) {
            if (m_size++ == 0)
                firstBatch = record.batch;
            m_batchVaries = m_batchVaries || record.batch != firstBatch;
            m_ms += record.totalMs();
            m_steps += record.steps;
            m_work += record.work();
        }
    });
}

} // namespace lockstep
