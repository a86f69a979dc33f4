#include "models/analysis/Performance.h"

#include "models/analysis/Aligned.h"
#include "models/analysis/Quantile.h"

#include <algorithm>
#include <cmath>

namespace lockstep {
namespace {

constexpr std::size_t ShortWarmupRecords = 2;

/// The records of a timing metric, with warm-up set apart.
struct Timed {
    std::vector<double> values;
    std::vector<double> weights; ///< the steps that each stands for
    std::vector<StepRange> warmup;
    double warmupSum = 0;
    double warmupSteps = 0;
    bool shortWarmup = false;
};

Timed afterWarmup(const Run& run, const Series& series, int warmupSteps, std::optional<StepRange> range)
{
    std::vector<Step> launches = run.resumeSteps;
    const Series* loss = run.series(metric::Loss);
    launches.push_back(loss ? std::min(loss->steps.front(), series.steps.front()) : series.steps.front());
    std::ranges::sort(launches);

    Timed timed;
    timed.shortWarmup = warmupSteps > 0 && series.steps.back() < launches.front() + warmupSteps;
    std::vector<bool> isWarmup(series.size());
    for (const Step launch : launches) {
        const std::size_t begin = series.steps.lowerBound(launch);
        const std::size_t end = timed.shortWarmup ? std::min(begin + ShortWarmupRecords, series.size())
                                                  : series.steps.lowerBound(launch + warmupSteps);
        if (begin < end)
            timed.warmup.push_back({launch, series.steps[end - 1]});
        for (std::size_t i = begin; i < end; ++i)
            isWarmup[i] = true;
    }

    const bool isIntervalMean = series.averaging.kind == Averaging::Kind::IntervalMean;
    for (std::size_t i = 0; i < series.size(); ++i) {
        const double value = series.values[i];
        if (!std::isfinite(value) || value <= 0)
            continue;
        const double weight = isIntervalMean ? recordSpan(series.steps, i) : 1;
        if (isWarmup[i]) {
            timed.warmupSum += value * weight;
            timed.warmupSteps += weight;
        } else if (!range || range->contains(series.steps[i])) {
            timed.values.push_back(value);
            timed.weights.push_back(weight);
        }
    }
    return timed;
}

template <typename Transform>
double weightedMean(const Timed& timed, Transform transform)
{
    double sum = 0;
    double weight = 0;
    for (std::size_t i = 0; i < timed.values.size(); ++i) {
        sum += transform(timed.values[i]) * timed.weights[i];
        weight += timed.weights[i];
    }
    return sum / weight;
}

bool isRunningMean(const Series& series)
{
    return series.averaging.kind == Averaging::Kind::RunningMean;
}

/// A running mean is never averaged again: its last value is the run's, and it says nothing of a part of the run.
std::optional<double> lastRunningMean(const Series& series, const Timed& timed, std::optional<StepRange> range)
{
    const bool coversRun = !range || (range->first <= series.steps.front() && range->last >= series.steps.back());
    return coversRun && !timed.values.empty() ? std::optional(timed.values.back()) : std::nullopt;
}

/// Rates of equal pieces of work average harmonically.
std::optional<double> loggedRate(const Run& run, const char* name, int warmupSteps, std::optional<StepRange> range)
{
    const Series* series = run.series(name);
    if (!series)
        return {};
    const Timed timed = afterWarmup(run, *series, warmupSteps, range);
    if (isRunningMean(*series) || timed.values.empty())
        return lastRunningMean(*series, timed, range);
    return 1 / weightedMean(timed, [](double rate) { return 1 / rate; });
}

void measureStepTime(const Run& run, int warmupSteps, std::optional<StepRange> range, Performance& result)
{
    const Series* series = run.series(metric::StepTimeMs);
    if (!series)
        return;
    Timed timed = afterWarmup(run, *series, warmupSteps, range);
    if (isRunningMean(*series)) {
        if (const auto mean = lastRunningMean(*series, timed, range))
            result.stepTime = {.meanMs = *mean, .records = 1};
        return;
    }
    result.warmup = timed.warmup;
    result.shortWarmup = timed.shortWarmup;
    if (timed.values.empty())
        return;
    const double mean = weightedMean(timed, [](double time) { return time; });
    const double variance = weightedMean(timed, [mean](double time) { return (time - mean) * (time - mean); });
    const auto count = static_cast<double>(timed.values.size());
    result.stepTime = {.meanMs = mean,
                       .medianMs = quantileOf(timed.values, 0.5),
                       .p95Ms = quantileOf(timed.values, 0.95),
                       .records = timed.values.size()};
    if (count > 1)
        result.stepTime->spreadMs = std::sqrt(variance * count / (count - 1));
    if (timed.warmupSteps > 0)
        result.warmupExtraMs = timed.warmupSum - timed.warmupSteps * mean;
}

std::optional<double> positiveSetting(const Run& run, const char* key)
{
    const auto number = run.config.number(key);
    return number && *number > 0 ? number : std::nullopt;
}

std::optional<double> deviceRatio(const Run& baseline, const Run& candidate)
{
    const auto before = positiveSetting(baseline, setting::WorldSize);
    const auto after = positiveSetting(candidate, setting::WorldSize);
    return before && after ? std::optional(*after / *before) : std::nullopt;
}

std::optional<double> speedupOver(const Run& baseline, const Run& candidate, int warmupSteps,
                                  std::optional<StepRange> range)
{
    const Performance before = measurePerformance(baseline, warmupSteps, range);
    const Performance after = measurePerformance(candidate, warmupSteps, range);
    if (before.samplesPerS && after.samplesPerS)
        return *after.samplesPerS / *before.samplesPerS;
    if (before.stepTime && after.stepTime)
        return before.stepTime->meanMs / after.stepTime->meanMs;
    if (before.tokensPerSPerDevice && after.tokensPerSPerDevice)
        return *after.tokensPerSPerDevice / *before.tokensPerSPerDevice * deviceRatio(baseline, candidate).value_or(1);
    return {};
}

} // namespace

Performance measurePerformance(const Run& run, int warmupSteps, std::optional<StepRange> range)
{
    Performance result;
    measureStepTime(run, warmupSteps, range, result);
    result.samplesPerS = result.loggedSamplesPerS = loggedRate(run, metric::SamplesPerS, warmupSteps, range);
    result.tokensPerSPerDevice = result.loggedTokensPerSPerDevice =
        loggedRate(run, metric::TokensPerSPerDevice, warmupSteps, range);
    result.tflopsPerDevice = loggedRate(run, metric::TflopsPerDevice, warmupSteps, range);

    const auto batch = positiveSetting(run, setting::GlobalBatch);
    const auto sequence = positiveSetting(run, setting::SeqLen);
    const auto devices = positiveSetting(run, setting::WorldSize);
    if (batch && result.stepTime)
        result.samplesPerS = *batch * 1000 / result.stepTime->meanMs;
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

Speedup measureSpeedup(const Run& baseline, const Run& candidate, int warmupSteps, std::optional<StepRange> window)
{
    Speedup speedup{.overall = speedupOver(baseline, candidate, warmupSteps, {})};
    if (window)
        speedup.window = speedupOver(baseline, candidate, warmupSteps, window);
    if (const auto devices = deviceRatio(baseline, candidate); speedup.overall && devices && *devices != 1)
        speedup.perDevice = *speedup.overall / *devices;
    return speedup;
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
