#include "models/readers/SharedColumns.h"

namespace lockstep {

RunPtr SharedColumns::compacted(const Run& run)
{
    std::unique_lock lock(m_mutex);
    const RunPtr earlier = m_last;
    lock.unlock();

    auto result = std::make_shared<Run>(run);
    const Series none;
    const Series* sibling = &none;
    for (auto& [name, series] : result->metrics) {
        const Series* found = earlier ? earlier->series(name) : nullptr;
        const Series& counterpart = found ? *found : none;
        series.values.compactBeside(counterpart.values);
        // Metrics that were logged together have one axis, and must not get a copy each.
        const bool isLoggedAlike = sibling->size() == series.size();
        series.steps.compactBeside(isLoggedAlike ? sibling->steps : counterpart.steps);
        series.positions.compactBeside(sibling->positions);
        sibling = &series;
    }

    lock.lock();
    m_last = result;
    return result;
}

} // namespace lockstep
