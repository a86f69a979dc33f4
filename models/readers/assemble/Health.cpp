#include "models/readers/assemble/Health.h"

#include <algorithm>

namespace lockstep {
namespace {

const Series* leadingSeries(const Run& run)
{
    if (const Series* loss = run.series(metric::Loss))
        return loss;
    const auto longest = std::ranges::max_element(run.metrics, {}, [](const auto& m) { return m.second.size(); });
    return longest == run.metrics.end() || longest->second.empty() ? nullptr : &longest->second;
}

// The wider of the last two gaps, since a final record often comes early.
Step lastInterval(const Series& series)
{
    const std::size_t count = series.size();
    Step interval = count == 1 ? std::max(series.steps[0], 1.0) : 0;
    for (std::size_t i = count - 1; i > 0 && i + 3 > count; --i)
        interval = std::max(interval, series.steps[i] - series.steps[i - 1]);
    return interval;
}

std::string someNames(const Metrics& metrics)
{
    constexpr int Shown = 6;
    std::string names;
    int count = 0;
    for (const auto& [name, series] : metrics) {
        if (count++ == Shown)
            return names + ", …";
        names += (names.empty() ? "" : ", ") + name;
    }
    return names;
}

} // namespace

void checkHealth(Run& run)
{
    std::erase_if(run.findings, [](const Finding& finding) {
        return finding.code() == "no-steps" || finding.code() == "no-loss" || finding.code() == "incomplete";
    });
    const Series* series = leadingSeries(run);
    if (!series) {
        run.findings.push_back({Message("no-steps"), Severity::Error});
        return;
    }
    if (!run.series(metric::Loss))
        run.findings.push_back({Message("no-loss").with("metrics", someNames(run.metrics)), Severity::Warning});

    const Step last = series->steps.back();
    if (run.plannedLastStep && last + lastInterval(*series) <= *run.plannedLastStep) {
        run.findings.push_back({Message("incomplete").with("step", last).with("planned", *run.plannedLastStep),
                                Severity::Warning, last, series->positions.back()});
    }
}

} // namespace lockstep
