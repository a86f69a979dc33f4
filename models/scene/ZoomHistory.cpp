#include "models/scene/ZoomHistory.h"

#include <algorithm>

namespace lockstep {

void ZoomHistory::go(Zoom zoom, bool sameGesture)
{
    if (zoom == m_current)
        return;
    if (!sameGesture || m_earlier.empty())
        m_earlier.push_back(m_current);
    m_current = std::move(zoom);
}

void ZoomHistory::back()
{
    if (!canGoBack())
        return;
    m_current = std::move(m_earlier.back());
    m_earlier.pop_back();
}

void ZoomHistory::forgetValues()
{
    m_current.values.clear();
    for (Zoom& zoom : m_earlier)
        zoom.values.clear();
}

StepRange confined(StepRange steps, const Scene& scene)
{
    const StepRange all = scene.extent;
    const Step span = std::max(steps.last - steps.first, 2 * scene.interval);
    if (span >= all.last - all.first)
        return all;
    if (span == steps.last - steps.first && all.contains(steps.first) && all.contains(steps.last))
        return steps;
    const Step first = std::max(all.first, std::min((steps.first + steps.last - span) / 2, all.last - span));
    return {first, first + span};
}

StepRange scaled(StepRange steps, double factor, Step fixed)
{
    return {fixed + (steps.first - fixed) * factor, fixed + (steps.last - fixed) * factor};
}

} // namespace lockstep
