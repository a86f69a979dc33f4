#include "models/analysis/speed/Speedup.h"

#include "models/analysis/speed/Pace.h"
#include "models/analysis/speed/Throughput.h"
#include "models/analysis/time/Devices.h"
#include "models/run/Workload.h"

#include <cmath>

namespace lockstep {
namespace {

std::optional<double> deviceRatio(const Run& baseline, const Run& candidate)
{
    const auto before = Workload(baseline).devices;
    const auto after = Workload(candidate).devices;
    return before && after ? std::optional(*after / *before) : std::nullopt;
}

/// A run whose devices are not counted is taken to have as many as the other.
std::optional<Race> raceOfJobs(const Pace& before, const Pace& after, const Run& baseline, const Run& candidate)
{
    if (before.isOfJob == after.isOfJob)
        return Race{before, after};
    const auto devices = Workload(before.isOfJob ? baseline : candidate).devices;
    return devices ? std::optional(Race{before, after, before.isOfJob ? *devices : 1 / *devices}) : std::nullopt;
}

SpeedupDetail detailOf(const std::optional<Race>& race)
{
    if (!race || race->before.isRunningMean || race->after.isRunningMean)
        return {};
    SpeedupDetail detail{race->scale * race->before.medianCost / race->after.medianCost};
    if (race->before.uncertainty && race->after.uncertainty)
        detail.interval = speedupInterval(race->speedup(), *race->before.uncertainty, *race->after.uncertainty);
    return detail;
}

void addStartup(Speedup& speedup, const Startup& before, const Startup& after)
{
    speedup.extraStartupMs = after.extraMs - before.extraMs;
    const double savedPerStep = after.ordinaryMs * (*speedup.overall - 1);
    if (*speedup.extraStartupMs <= 0 || savedPerStep <= 0 || speedup.overallDetail.isNoRealDifference())
        return;
    // The extra time is counted against steady steps, so the saving counts from the first step that was timed.
    const Step payback = after.timedFrom + std::ceil(*speedup.extraStartupMs / savedPerStep - 1e-9);
    if (payback > after.lastStep)
        speedup.paybackStep = payback;
}

Speedup ratiosOf(const Run& baseline, const Run& candidate, std::optional<StepRange> window, Paces& paces)
{
    Speedup speedup{.windowSteps = window};
    const auto whole = raceOf(baseline, candidate, {}, paces);
    if (!whole)
        return speedup;
    speedup.overall = whole->speedup();
    speedup.fromRunningMean = whole->before.isRunningMean || whole->after.isRunningMean;
    if (const auto devices = deviceRatio(baseline, candidate); devices && *devices != 1)
        speedup.perDevice = *speedup.overall / *devices;
    if (const auto part = window ? raceOf(baseline, candidate, window, paces) : std::nullopt)
        speedup.window = part->speedup();
    return speedup;
}

Speedup withDetail(Speedup speedup, const Run& baseline, const Run& candidate, Paces& paces)
{
    if (!speedup.overall)
        return speedup;
    speedup.overallDetail = detailOf(raceOf(baseline, candidate, {}, paces));
    if (speedup.window == speedup.overall)
        speedup.windowDetail = speedup.overallDetail;
    else if (speedup.window)
        speedup.windowDetail = detailOf(raceOf(baseline, candidate, speedup.windowSteps, paces));
    const auto before = paces.startupOf(baseline);
    const auto after = paces.startupOf(candidate);
    if (before && after)
        addStartup(speedup, *before, *after);
    return speedup;
}

} // namespace

std::optional<Race> raceOf(const Run& baseline, const Run& candidate, std::optional<StepRange> range, Paces& paces)
{
    for (const Pace::Unit unit : {Pace::Unit::PerSample, Pace::Unit::PerToken, Pace::Unit::PerStep}) {
        // The candidate's first: meanwhile another thread may be measuring the baseline's.
        const auto after = paces.of(candidate, unit, range);
        const auto before = after ? paces.of(baseline, unit, range) : std::nullopt;
        if (!before
            || (unit == Pace::Unit::PerStep
                && (unlikeStepsKey(baseline, candidate) || timesEpochsAgainstSteps(baseline, candidate))))
            continue;
        if (auto race = raceOfJobs(*before, *after, baseline, candidate)) {
            race->scale *= edgeCorrection(baseline, candidate);
            return race;
        }
    }
    return {};
}

Speedup measureSpeedup(const Run& baseline, const Run& candidate, int warmupSteps, std::optional<StepRange> window)
{
    Paces paces(warmupSteps);
    return ratiosOf(baseline, candidate, window, paces);
}

Speedup withDetail(Speedup speedup, const Run& baseline, const Run& candidate, int warmupSteps)
{
    Paces paces(warmupSteps);
    return withDetail(speedup, baseline, candidate, paces);
}

Speedup detailedSpeedup(const Run& baseline, const Run& candidate, std::optional<StepRange> window, Paces& paces)
{
    return withDetail(ratiosOf(baseline, candidate, window, paces), baseline, candidate, paces);
}

} // namespace lockstep
