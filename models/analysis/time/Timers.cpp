#include "models/analysis/time/Timers.h"

#include "models/analysis/time/TimerNesting.h"
#include "models/run/Ranges.h"

#include <cmath>

namespace lockstep {
namespace {

struct TimerSums {
    double ms = 0;
    double steps = 0; ///< that have a value
    double stepMs = 0; ///< of those steps
    double stepsBeyond = 0; ///< whose value is left out
};

TimerSums sumsOver(const Series& series, double unitMs, const std::vector<Timing>& records)
{
    TimerSums sums;
    std::size_t index = 0;
    for (const Timing& record : records) {
        while (index < series.size() && series.steps[index] < record.step)
            ++index;
        if (index == series.size() || series.steps[index] != record.step || !std::isfinite(series.values[index]))
            continue;
        const double ms = series.values[index] * unitMs;
        // What takes much longer than its step is a total of several, or lies outside them.
        if (record.ms > 0 && ms > 1.5 * record.ms) {
            sums.stepsBeyond += record.steps;
            continue;
        }
        sums.ms += ms * record.steps;
        sums.steps += record.steps;
        sums.stepMs += record.totalMs();
    }
    return sums;
}

/// For a log that doesn't time its steps.
std::vector<Timing> recordsAfterWarmup(const Series& series, int warmupSteps)
{
    const std::size_t first = std::min(series.steps.lowerBound(series.steps.front() + warmupSteps), series.size() / 2);
    std::vector<Timing> records(series.size() - first);
    for (std::size_t index = first; index < series.size(); ++index)
        records[index - first].step = series.steps[index];
    return records;
}

std::optional<double> meanOfTimer(const Series& series, double unitMs, const Timings& timings, int warmupSteps)
{
    if (timings.steady.empty() || timings.origin == Timings::Origin::Closing) {
        const TimerSums sums = sumsOver(series, unitMs, recordsAfterWarmup(series, warmupSteps));
        return sums.steps > 0 && !isOccasionalTimer(series.sourceKey) ? std::optional(sums.ms / sums.steps)
                                                                      : std::nullopt;
    }
    const TimerSums sums = sumsOver(series, unitMs, timings.steady);
    if (sums.steps <= sums.stepsBeyond)
        return {};
    if (!isOccasionalTimer(series.sourceKey))
        return sums.ms / sums.steps;
    // Versions differ in whether it counts in the step. If it does, its steps are that much longer than the others.
    TimerSums all;
    for (const Timing& record : timings.steady) {
        all.steps += record.steps;
        all.stepMs += record.totalMs();
    }
    const double otherMs = all.steps > sums.steps ? (all.stepMs - sums.stepMs) / (all.steps - sums.steps) : 0;
    return 2 * (sums.stepMs - otherMs * sums.steps) > sums.ms ? std::optional(sums.ms / all.steps) : std::nullopt;
}

struct SharedTimers {
    std::vector<TimePart> parts;
    std::vector<std::optional<std::size_t>> parents;

    /// Lists the timers directly inside one, each with those inside it, and returns their sum.
    TimePart list(std::optional<std::size_t> parent, int depth, std::vector<TimePart>& listed) const
    {
        TimePart sum;
        for (std::size_t index = 0; index < parts.size(); ++index) {
            if (parents[index] != parent)
                continue;
            const TimePart& timer = parts[index];
            sum.beforeMs += timer.beforeMs;
            sum.afterMs += timer.afterMs;
            const std::size_t place = listed.size();
            listed.emplace_back(timer).depth = depth;
            const TimePart inner = list(index, depth + 1, listed);
            if (listed.size() == place + 1)
                continue;
            listed[place].hasParts = true;
            listed.push_back({TimePart::Kind::RestOfTimer, timer.name, timer.beforeMs - inner.beforeMs,
                              timer.afterMs - inner.afterMs, depth + 1});
        }
        return sum;
    }
};

} // namespace

std::map<std::string, double> timerMeans(const Run& run, const Timings& steps, int warmupSteps)
{
    std::map<std::string, double> means;
    for (const auto& [name, unitMs] : run.timers) {
        const Series* series = run.series(name);
        if (const auto mean = series ? meanOfTimer(*series, unitMs, steps, warmupSteps) : std::nullopt)
            means[series->sourceKey.empty() ? name : series->sourceKey] = *mean;
    }
    return means;
}

std::optional<Breakdown> timerBreakdown(const Run& baseline, const Run& candidate, int warmupSteps)
{
    if (baseline.timers.empty() || candidate.timers.empty())
        return {};
    const Timings stepsBefore = stepTimings(baseline, warmupSteps);
    const Timings stepsAfter = stepTimings(candidate, warmupSteps);
    const auto after = timerMeans(candidate, stepsAfter, warmupSteps);
    SharedTimers timers;
    for (const auto& [name, ms] : timerMeans(baseline, stepsBefore, warmupSteps)) {
        if (const double* other = lookUp(after, name))
            timers.parts.push_back({TimePart::Kind::Timer, name, ms, *other});
    }
    if (timers.parts.empty())
        return {};
    std::ranges::stable_sort(timers.parts, std::greater(), &TimePart::afterMs);
    const auto names = mapped(timers.parts, &TimePart::name);
    timers.parents = mapped(names, [&](const std::string& name) { return parentTimer(name, names); });

    Breakdown breakdown;
    const TimePart sum = timers.list({}, 0, breakdown.parts);
    const bool knowsSteps = !stepsBefore.steady.empty() && !stepsAfter.steady.empty();
    breakdown.beforeMs = knowsSteps ? stepsBefore.meanMs() : sum.beforeMs;
    breakdown.afterMs = knowsSteps ? stepsAfter.meanMs() : sum.afterMs;
    if (knowsSteps) {
        breakdown.parts.push_back({TimePart::Kind::Unexplained, "unexplained", breakdown.beforeMs - sum.beforeMs,
                                   breakdown.afterMs - sum.afterMs});
    }
    return breakdown;
}

} // namespace lockstep
