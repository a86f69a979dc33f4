#include "models/readers/assemble/Progress.h"

#include <cmath>

namespace lockstep {

void EpochCount::see(double epoch, Step step)
{
    m_last = {epoch, step};
    m_first = m_first.value_or(m_last);
}

std::optional<Finding> EpochCount::progress() const
{
    if (!m_first)
        return std::nullopt;
    // Epochs may count from 0, unless the steps of epoch 1 leave no room for one before it.
    const bool countsFromOne = m_first->epoch == 1 && m_first->step * (m_last.epoch + 1) <= m_last.step;
    const bool hasFractions = m_first->epoch != std::trunc(m_first->epoch) || m_last.epoch != std::trunc(m_last.epoch);
    const double count = m_last.epoch + (hasFractions || countsFromOne ? 0 : 1);
    return Finding{Message("progress/epochs").with("epochs", count), Severity::Info, m_last.step};
}

Finding barProgress(double count, double total)
{
    return {Message("progress/bar").with("done", count).with("total", total), Severity::Info, count};
}

const Finding* furthestProgress(const Run& run, std::string_view id)
{
    const Finding* furthest = nullptr;
    for (const Finding& finding : run.findings) {
        if (finding.message.id() == id && (!furthest || finding.step > furthest->step))
            furthest = &finding;
    }
    return furthest;
}

double numberIn(const Finding& progress, std::string_view name)
{
    for (const auto& [key, value] : progress.message.arguments()) {
        if (const double* number = std::get_if<double>(&value); number && key == name)
            return *number;
    }
    return 0;
}

void dropProgress(Run& run)
{
    std::erase_if(run.findings, [](const Finding& finding) { return finding.code() == "progress"; });
}

} // namespace lockstep
