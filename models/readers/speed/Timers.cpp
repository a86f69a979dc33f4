#include "models/readers/speed/Timers.h"

#include "models/sources/NameTables.h"

#include <re2/re2.h>

namespace lockstep {
namespace {

/// Of the first few values, which is enough to tell seconds from milliseconds.
double typicalTimeOf(const Series& series)
{
    constexpr std::size_t Enough = 101;
    std::vector<double> values;
    for (std::size_t index = 0; index < std::min(series.size(), Enough); ++index) {
        if (series.values[index] >= 0)
            values.push_back(series.values[index]);
    }
    std::ranges::sort(values);
    return values.empty() ? 0 : values[(values.size() - 1) / 2];
}

} // namespace

void markTimers(Run& run)
{
    static const RE2 seconds(namePattern("timers", "seconds"));
    static const RE2 milliseconds(namePattern("timers", "milliseconds"));
    static const RE2 data("(?i)" + namePattern("timers", "data"));
    const Series* steps = run.series(metric::StepTimeMs);
    for (const auto& [name, series] : run.metrics) {
        if (name.starts_with(TimerPrefix) || RE2::FullMatch(name, milliseconds)) {
            run.timers[name] = 1;
        } else if (RE2::FullMatch(name, seconds)) {
            run.timers[name] = 1000;
        } else if (steps && RE2::FullMatch(name, data)) {
            // It states no unit, but it is a part of the step.
            run.timers[name] = typicalTimeOf(series) * 1000 <= 1.5 * typicalTimeOf(*steps) ? 1000 : 1;
        }
    }
}

} // namespace lockstep
