#include "models/readers/assemble/Progress.h"

#include <cmath>

namespace lockstep {

void EpochCount::see(double epoch, Step step)
{
    // Where batches are made by length, epochs differ by a few steps.
    constexpr double LeastShare = 0.95;
    if (epoch != m_last.epoch || !m_first) {
        const bool follows = m_first && epoch == m_last.epoch + 1;
        m_lastEndsAfter = follows ? m_last.step + std::floor(LeastShare * (m_last.step - m_lastBegan)) : 0;
        m_lastBegan = step;
    }
    m_last = {epoch, step};
    m_first = m_first.value_or(m_last);
}

Progress::Epochs EpochCount::progress(Step shift) const
{
    if (!m_first)
        return {};
    // Epochs may count from 0, unless the steps of epoch 1 leave no room for one before it.
    const bool countsFromOne = m_first->epoch == 1 && m_first->step * (m_last.epoch + 1) <= m_last.step;
    const bool hasFractions = m_first->epoch != std::trunc(m_first->epoch) || m_last.epoch != std::trunc(m_last.epoch);
    const double count = m_last.epoch + (hasFractions || countsFromOne ? 0 : 1);
    return {m_last.step + shift, count, m_lastEndsAfter + shift};
}

} // namespace lockstep
