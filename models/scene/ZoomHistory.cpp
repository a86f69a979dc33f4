#include "models/scene/ZoomHistory.h"

#include <algorithm>

namespace lockstep {
namespace {

std::uint64_t bytesOf(const Run& run)
{
    std::uint64_t bytes = 0;
    for (const Source& source : run.sources)
        bytes += source.size;
    return bytes;
}

} // namespace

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

bool showsSameRuns(const Scene& before, const Scene& after)
{
    const auto look = [](const EvaluatedRun& run) { return std::tie(run.id, run.shown, run.shift, run.baseline); };
    return before.evaluation && after.evaluation && before.evaluation->options == after.evaluation->options
           && std::ranges::equal(before.evaluation->runs, after.evaluation->runs, {}, look, look);
}

StepRange scrolledWithGrowth(StepRange view, const Scene& before, const Scene& after)
{
    // Rounding may leave a view that was dragged to the end a hair short of it.
    const StepRange reach{view.first, view.last + before.interval / 2};
    const std::string& metricName = after.evaluation->options.metric;
    Step distance = 0;
    for (std::size_t row = 0; row < after.evaluation->runs.size(); ++row) {
        const Run& earlier = *before.evaluation->runs[row].run;
        const EvaluatedRun& now = after.evaluation->runs[row];
        const Series* was = earlier.series(metricName);
        const Series* is = now.run->series(metricName);
        if (now.shown && was && is && bytesOf(*now.run) > bytesOf(earlier) && reach.contains(was->steps.back()))
            distance = std::max(distance, is->steps.back() - view.last);
    }
    return {view.first + distance, view.last + distance};
}

} // namespace lockstep
