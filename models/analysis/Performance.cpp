#include "models/analysis/Performance.h"

#include "models/analysis/Quantile.h"
#include "models/analysis/speed/SteadySteps.h"
#include "models/analysis/time/Timers.h"
#include "models/run/LargeMemory.h"
#include "models/run/Parallel.h"
#include "models/run/Workload.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace lockstep {
namespace {

std::optional<double> extraMsUpTo(const Timings& timings, double cost, Step last)
{
    if (timings.steady.empty() || timings.warm.empty() || timings.warm.front().step > last)
        return {};
    double extra = 0;
    for (const Timing& record : timings.warm)
        extra += record.step <= last ? record.totalMs() - record.work() * cost : 0;
    return extra;
}

StepTimes stepTimesOf(const SteadySteps& steady)
{
    StepTimes times{.meanMs = steady.meanMs(), .records = steady.size()};
    if (steady.timings().isRunningMean)
        return times;
    std::vector<double> values;
    reserveLarge(values, times.records);
    double squares = 0;
    double steps = 0;
    steady.forEach([&](const Timing& record) {
        values.push_back(record.ms);
        squares += (record.ms - times.meanMs) * (record.ms - times.meanMs) * record.steps;
        steps += record.steps;
    });
    times.medianMs = quantileOf(values, 0.5);
    times.p95Ms = quantileOf(values, 0.95);
    if (const auto count = static_cast<double>(times.records); count > 1)
        times.spreadMs = std::sqrt(squares / steps * count / (count - 1));
    return times;
}

void measureSteadySteps(const SteadySteps& steady, Performance& result)
{
    result.warmupExtraMs = extraMsUpTo(steady.timings(), steady.meanCost(), std::numeric_limits<Step>::infinity());
    result.batchVaries = steady.batchVaries();
    // These each sort all the records, so for a long run they are shared among the cores.
    const auto parts = std::to_array<std::function<void()>>({
        [&] { result.stalls = findStalls(steady); },
        [&] { result.stepTime = stepTimesOf(steady); },
    });
    parallelForPoints(steady.size(), parts.size(), [&](std::size_t i) { parts[i](); });
}

/// Turns the sources of a run's throughput into figures.
class Rates {
public:
    Rates(const Run& run, const Timings& steps, double batchesPerS, int warmupSteps, std::optional<StepRange> range)
        : m_run(run)
        , m_steps(steps)
        , m_batchesPerS(batchesPerS)
        , m_devices(Workload(run).devices)
    {
        for (const char* name : std::span(SpeedMetrics).subspan(1)) {
            m_onSteps[name] = meanRate(run, name, warmupSteps, range);
            if (const Timings closing = closingTimings(run, name, range); !closing.steady.empty())
                m_closing[name] = run.closingSpeed.at(name);
        }
    }

    std::optional<double> logged(const char* name) { return m_onSteps[name] ? m_onSteps[name] : m_closing[name]; }

    void measure(WorkUnit work, Performance& result, RateFigure ofJob, RateFigure ofDevice)
    {
        for (const RateSource& source : rateSources(m_run, work, m_steps)) {
            const std::optional<double> rate =
                source.usesStepTimes() ? m_batchesPerS : (source.isClosing ? m_closing : m_onSteps)[source.metric];
            if (!rate)
                continue;
            result.*(source.isOfJob ? ofJob : ofDevice) = *rate * source.factor;
            if (source.isOfJob && m_devices)
                result.*ofDevice = *rate * source.factor / *m_devices;
            result.assumption = source.assumption;
            result.origin = source.isClosing ? Timings::Origin::Closing : m_steps.origin;
            return;
        }
    }

private:
    const Run& m_run;
    const Timings& m_steps;
    double m_batchesPerS; ///< samples, where the steps know their batch
    std::optional<double> m_devices;
    std::map<std::string_view, std::optional<double>> m_onSteps;
    std::map<std::string_view, std::optional<double>> m_closing;
};

Averaging timingAveraging(const Run& run)
{
    for (const char* name : SpeedMetrics) {
        if (const Series* series = run.series(name))
            return series->averaging;
    }
    return {};
}

} // namespace

Performance measurePerformance(const Run& run, int warmupSteps, std::optional<StepRange> range)
{
    Performance result{.averaging = timingAveraging(run)};
    result.tflopsPerDevice = meanRate(run, metric::TflopsPerDevice, warmupSteps, range);

    const SteadySteps steady(run, warmupSteps, range);
    const Timings& timings = steady.timings();
    result.warmup = timings.warmup;
    result.shortWarmup = timings.shortWarmup;
    result.origin = timings.origin;
    const double batchesPerS = steady.size() > 0 ? 1000 / steady.meanCost() : 0;
    if (steady.size() > 0)
        measureSteadySteps(steady, result);

    // Timers are held against all the records, of which `timings` has only the last.
    if (!run.timers.empty())
        result.phasesMs = timerMeans(run, stepTimings(run, warmupSteps, range), warmupSteps);
    Rates rates(run, timings, batchesPerS, warmupSteps, range);
    result.loggedSamplesPerS = rates.logged(metric::SamplesPerS);
    result.loggedSamplesPerSPerDevice = rates.logged(metric::SamplesPerSPerDevice);
    result.loggedTokensPerS = rates.logged(metric::TokensPerS);
    result.loggedTokensPerSPerDevice = rates.logged(metric::TokensPerSPerDevice);
    // Samples come last, since theirs is the source that is told.
    rates.measure(WorkUnit::Tokens, result, &Performance::tokensPerS, &Performance::tokensPerSPerDevice);
    rates.measure(WorkUnit::Samples, result, &Performance::samplesPerS, &Performance::samplesPerSPerDevice);
    if (!result.tokensPerSPerDevice)
        result.tokensPerSPerDevice = result.loggedTokensPerSPerDevice;

    if (!run.peakMemoryMib.empty()) {
        result.memoryKind = run.peakMemoryMib.begin()->first;
        result.peakMemoryMib = run.peakMemoryMib.begin()->second;
    }
    return result;
}

std::optional<double> startupExtraMs(const Timings& timings)
{
    return timings.warmup.empty() ? std::nullopt
                                  : extraMsUpTo(timings, timings.meanCost(), timings.warmup.front().last);
}

std::optional<double> worstRankRatio(const Run& baseline, const Run& candidate, std::optional<double> overall)
{
    for (const auto byRank : {&Run::allocatedMibByRank, &Run::restingMibByRank}) {
        const auto& before = baseline.*byRank;
        const auto& after = candidate.*byRank;
        if (before.empty() || after.empty())
            continue;
        if (before.size() != after.size())
            return {};
        for (auto a = before.begin(), b = after.begin(); a != before.end(); ++a, ++b)
            overall = std::max(overall.value_or(0), b->second / a->second);
    }
    return overall;
}

std::optional<MemoryKind> sharedMemoryKind(const std::vector<const Run*>& runs)
{
    for (const auto kind : {MemoryKind::Allocated, MemoryKind::Reserved, MemoryKind::Device, MemoryKind::Unstated}) {
        const auto has = [kind](const Run* run) { return run->peakMemoryMib.contains(kind); };
        const auto agrees = [&](const Run* run) { return run->peakMemoryMib.empty() || has(run); };
        if (std::ranges::any_of(runs, has) && std::ranges::all_of(runs, agrees))
            return kind;
    }
    return {};
}

} // namespace lockstep
