#include "models/analysis/Performance.h"

#include "models/analysis/Quantile.h"
#include "models/analysis/speed/Timings.h"
#include "models/run/LargeMemory.h"
#include "models/run/Parallel.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace lockstep {
namespace {

std::optional<double> extraMsUpTo(const Timings& timings, Step last)
{
    if (timings.steady.empty() || timings.warm.empty() || timings.warm.front().step > last)
        return {};
    const double cost = timings.meanCost();
    double extra = 0;
    for (const Timing& record : timings.warm)
        extra += record.step <= last ? record.totalMs() - record.work() * cost : 0;
    return extra;
}

StepTimes stepTimesOf(const Timings& timings)
{
    StepTimes times{.meanMs = timings.meanMs(), .records = timings.steady.size()};
    if (timings.isRunningMean)
        return times;
    std::vector<double> values;
    reserveLarge(values, times.records);
    double squares = 0;
    double steps = 0;
    for (const Timing& record : timings.steady) {
        values.push_back(record.ms);
        squares += (record.ms - times.meanMs) * (record.ms - times.meanMs) * record.steps;
        steps += record.steps;
    }
    times.medianMs = quantileOf(values, 0.5);
    times.p95Ms = quantileOf(values, 0.95);
    if (const auto count = static_cast<double>(times.records); count > 1)
        times.spreadMs = std::sqrt(squares / steps * count / (count - 1));
    return times;
}

/// These each go through all the records, so for a long run they are shared among the cores.
void measureSteadySteps(const Timings& timings, Performance& result)
{
    const auto parts = std::to_array<std::function<void()>>({
        [&] { result.stalls = findStalls(timings.steady); },
        [&] { result.stepTime = stepTimesOf(timings); },
        [&] { result.warmupExtraMs = extraMsUpTo(timings, std::numeric_limits<Step>::infinity()); },
        [&] {
            result.batchVaries =
                std::ranges::adjacent_find(timings.steady, std::not_equal_to(), &Timing::batch) != timings.steady.end();
            if (timings.knowsBatch)
                result.samplesPerS = 1000 / timings.meanCost();
        },
    });
    parallelForPoints(timings.steady.size(), parts.size(), [&](std::size_t i) { parts[i](); });
}

Averaging timingAveraging(const Run& run)
{
    for (const char* name : {metric::StepTimeMs, metric::SamplesPerS, metric::TokensPerSPerDevice}) {
        if (const Series* series = run.series(name))
            return series->averaging;
    }
    return {};
}

} // namespace

Performance measurePerformance(const Run& run, int warmupSteps, std::optional<StepRange> range)
{
    Performance result{.averaging = timingAveraging(run)};
    result.samplesPerS = result.loggedSamplesPerS = meanRate(run, metric::SamplesPerS, warmupSteps, range);
    result.tokensPerSPerDevice = result.loggedTokensPerSPerDevice =
        meanRate(run, metric::TokensPerSPerDevice, warmupSteps, range);
    result.tflopsPerDevice = meanRate(run, metric::TflopsPerDevice, warmupSteps, range);
    const Timings timings = stepTimings(run, warmupSteps, range);
    result.warmup = timings.warmup;
    result.shortWarmup = timings.shortWarmup;
    if (!timings.steady.empty())
        measureSteadySteps(timings, result);

    const auto sequence = positiveSetting(run, setting::SeqLen);
    const auto devices = positiveSetting(run, setting::WorldSize);
    if (result.samplesPerS && devices)
        result.samplesPerSPerDevice = *result.samplesPerS / *devices;
    if (result.samplesPerS && sequence) {
        result.tokensPerS = *result.samplesPerS * *sequence;
        if (devices)
            result.tokensPerSPerDevice = *result.tokensPerS / *devices;
    } else if (result.tokensPerSPerDevice && devices) {
        result.tokensPerS = *result.tokensPerSPerDevice * *devices;
    }

    if (!run.peakMemoryMib.empty()) {
        result.memoryKind = run.peakMemoryMib.begin()->first;
        result.peakMemoryMib = run.peakMemoryMib.begin()->second;
    }
    return result;
}

std::optional<double> startupExtraMs(const Timings& timings)
{
    return timings.warmup.empty() ? std::nullopt : extraMsUpTo(timings, timings.warmup.front().last);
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
