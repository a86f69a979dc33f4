#include "models/readers/formats/events/SampleSteps.h"

#include "models/run/Shift.h"

#include <algorithm>
#include <cmath>

namespace lockstep {

std::int64_t SampleSteps::stepOf(std::int64_t samples)
{
    if (m_counts.empty() || samples > m_counts.back())
        m_counts.push_back(samples);
    return std::ranges::lower_bound(m_counts, samples) - m_counts.begin() + 1;
}

void SampleSteps::describe(Run& run) const
{
    const Series* loss = run.series(metric::Loss);
    if (!loss || !countsSamples(loss->sourceKey))
        return;
    if (m_counts.size() > 1) {
        const auto first = static_cast<double>(m_counts[0]);
        const double batch = std::max(static_cast<double>(m_counts[1]) - first, 1.0);
        if (const Step stepsBefore = std::round(first / batch) - 1; stepsBefore > 0)
            shiftSteps(run, stepsBefore);
    }
    run.findings.push_back(Finding{Message("assumed-step/samples")}.on(Topic::AssumedSteps));
}

} // namespace lockstep
