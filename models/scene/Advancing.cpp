#include "models/scene/Advancing.h"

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

bool showsSameRuns(const Scene& before, const Scene& after)
{
    const auto look = [](const EvaluatedRun& run) { return std::tie(run.id, run.shown, run.shift, run.baseline); };
    return before.evaluation && after.evaluation && before.evaluation->options == after.evaluation->options
           && std::ranges::equal(before.evaluation->runs, after.evaluation->runs, {}, look, look);
}

StepRange advanced(StepRange view, const Scene& before, const Scene& after)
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
