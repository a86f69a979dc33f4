#include "models/analysis/speed/Speedup.h"

#include "models/analysis/Performance.h"
#include "models/analysis/Quantile.h"
#include "models/analysis/speed/Bootstrap.h"

#include <cmath>

namespace lockstep {
namespace {

/// The records of two runs, with costs in one unit.
struct Race {
    Timings before;
    Timings after;
    double scale = 1; ///< turns the ratio of their costs into that of the whole jobs

    bool isRun() const { return !before.steady.empty() && !after.steady.empty(); }
    double speedup() const { return scale * before.meanCost() / after.meanCost(); }
};

std::optional<double> deviceRatio(const Run& baseline, const Run& candidate)
{
    const auto before = positiveSetting(baseline, setting::WorldSize);
    const auto after = positiveSetting(candidate, setting::WorldSize);
    return before && after ? std::optional(*after / *before) : std::nullopt;
}

/// Costs in milliseconds per sample.
Timings bySample(const Run& run, int warmupSteps, std::optional<StepRange> range)
{
    if (Timings steps = stepTimings(run, warmupSteps, range); steps.knowsBatch && !steps.steady.empty())
        return steps;
    Timings rates = rateTimings(run, metric::SamplesPerS, warmupSteps, range);
    for (Timing& record : rates.steady)
        record.ms *= 1000;
    return rates;
}

Timings byStep(const Run& run, int warmupSteps, std::optional<StepRange> range)
{
    Timings steps = stepTimings(run, warmupSteps, range);
    for (Timing& record : steps.steady)
        record.batch = 1;
    return steps;
}

/// Costs in seconds per token on one device.
Timings byToken(const Run& run, int warmupSteps, std::optional<StepRange> range)
{
    const auto sequence = positiveSetting(run, setting::SeqLen);
    const auto devices = positiveSetting(run, setting::WorldSize);
    Timings samples = sequence && devices ? bySample(run, warmupSteps, range) : Timings();
    for (Timing& record : samples.steady)
        record.batch *= 1000 * sequence.value_or(1) / devices.value_or(1);
    return samples.steady.empty() ? rateTimings(run, metric::TokensPerSPerDevice, warmupSteps, range) : samples;
}

Race raceOf(const Run& baseline, const Run& candidate, int warmupSteps, std::optional<StepRange> range)
{
    for (const auto timingsOf : {bySample, byStep}) {
        if (Race race{timingsOf(baseline, warmupSteps, range), timingsOf(candidate, warmupSteps, range)}; race.isRun())
            return race;
    }
    return {byToken(baseline, warmupSteps, range), byToken(candidate, warmupSteps, range),
            deviceRatio(baseline, candidate).value_or(1)};
}

double medianCost(const Timings& timings)
{
    std::vector<double> costs(timings.steady.size());
    std::ranges::transform(timings.steady, costs.begin(), &Timing::cost);
    return quantileOf(costs, 0.5);
}

SpeedupDetail detailOf(const Race& race)
{
    if (!race.isRun() || race.before.isRunningMean || race.after.isRunningMean)
        return {};
    return {race.scale * medianCost(race.before) / medianCost(race.after),
            speedupInterval(race.speedup(), race.before.steady, race.after.steady)};
}

void addStartup(Speedup& speedup, const Timings& before, const Timings& after)
{
    const auto beforeMs = startupExtraMs(before);
    const auto afterMs = startupExtraMs(after);
    if (!beforeMs || !afterMs || !speedup.overall)
        return;
    speedup.extraStartupMs = *afterMs - *beforeMs;
    const double savedPerStep = after.meanMs() * (*speedup.overall - 1);
    if (*speedup.extraStartupMs <= 0 || savedPerStep <= 0 || speedup.overallDetail.isNoRealDifference())
        return;
    // The extra time is counted against steady steps, so the saving counts from the first step that was timed.
    const Timing& first = after.warm.front();
    const double steps = std::ceil(*speedup.extraStartupMs / savedPerStep - 1e-9);
    if (first.step - first.steps + steps > after.warmup.front().last)
        speedup.paybackStep = first.step - first.steps + steps;
}

} // namespace

Speedup measureSpeedup(const Run& baseline, const Run& candidate, int warmupSteps, std::optional<StepRange> window)
{
    Speedup speedup{.windowSteps = window};
    const Race whole = raceOf(baseline, candidate, warmupSteps, {});
    if (!whole.isRun())
        return speedup;
    speedup.overall = whole.speedup();
    speedup.fromRunningMean = whole.before.isRunningMean || whole.after.isRunningMean;
    if (const auto devices = deviceRatio(baseline, candidate); devices && *devices != 1)
        speedup.perDevice = *speedup.overall / *devices;
    if (const Race part = window ? raceOf(baseline, candidate, warmupSteps, window) : Race(); part.isRun())
        speedup.window = part.speedup();
    return speedup;
}

Speedup withDetail(Speedup speedup, const Run& baseline, const Run& candidate, int warmupSteps)
{
    if (!speedup.overall)
        return speedup;
    speedup.overallDetail = detailOf(raceOf(baseline, candidate, warmupSteps, {}));
    if (speedup.window == speedup.overall)
        speedup.windowDetail = speedup.overallDetail;
    else if (speedup.window)
        speedup.windowDetail = detailOf(raceOf(baseline, candidate, warmupSteps, speedup.windowSteps));
    addStartup(speedup, stepTimings(baseline, warmupSteps), stepTimings(candidate, warmupSteps));
    return speedup;
}

} // namespace lockstep
