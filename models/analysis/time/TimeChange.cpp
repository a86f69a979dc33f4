#include "models/analysis/time/TimeChange.h"

#include "models/analysis/Comparison.h"
#include "models/analysis/Performance.h"
#include "models/analysis/Slowdown.h"
#include "models/analysis/time/TimerNesting.h"
#include "models/analysis/time/Timers.h"

#include <cmath>

namespace lockstep {
namespace {

/// Timers cover the whole run without a profiler's overhead, so they come first unless the profiles bear them out.
bool tellSameStory(const Breakdown& profiles, const Breakdown& timers)
{
    return profiles.isPerStep && profiles.deltaMs() * timers.deltaMs() >= 0
           && 2 * std::abs(profiles.deltaMs()) >= std::abs(timers.deltaMs());
}

/// For runs with too few steps to give an interval.
bool isWithinSpread(const Run& baseline, double deltaMs)
{
    const auto times = measurePerformance(baseline).stepTime;
    return times && times->spreadMs > deltaMs;
}

Message slowerMessage(const TimePart& part, const Breakdown& whole)
{
    switch (part.kind) {
    case TimePart::Kind::Timer:
        return (isDataTimer(part.name) ? Message("slower/data-timer") : Message("slower/timer"))
            .with("name", part.name);
    case TimePart::Kind::RestOfTimer:
        return Message("slower/rest-of-timer").with("name", part.name);
    case TimePart::Kind::Compute:
        return Message("slower/compute");
    case TimePart::Kind::Category:
        return part.index == static_cast<std::size_t>(Category::Other)
                   ? Message("slower/compute")
                   : Message("slower/category").with("name", part.name);
    case TimePart::Kind::Communication:
        return -2 * whole.hiddenDeltaMs >= part.deltaMs() ? Message("slower/unhidden")
                                                          : Message("slower/communication");
    case TimePart::Kind::Copies:
        return Message("slower/copies");
    case TimePart::Kind::Idle:
        return Message("slower/idle");
    case TimePart::Kind::HostState:
        return std::array{Message("slower/data"), Message("slower/waiting"), Message("slower/launching"),
                          Message("slower/idle")}
            .at(part.index);
    default:
        return Message("slower/unexplained");
    }
}

} // namespace

std::shared_ptr<const TimeChange> compareTime(const Run& baseline, const Run& candidate, int warmupSteps)
{
    TimeChange change{.isOfOneRun = &baseline == &candidate};
    std::vector<ProfiledDevice> before = recordedDevices(baseline);
    std::vector<ProfiledDevice> after = recordedDevices(candidate);
    if (!before.empty() && !after.empty()) {
        change.breakdowns.push_back(deviceBreakdown(before, after));
        change.baselineStraggler = findStraggler(before);
        change.candidateStraggler = findStraggler(after);
    } else {
        before = summarisedDevices(baseline);
        after = summarisedDevices(candidate);
    }
    if (!before.empty() && !after.empty())
        change.work = compareWork(before, after);
    if (auto timers = timerBreakdown(baseline, candidate, warmupSteps)) {
        const bool comesLast = change.breakdowns.empty() || tellSameStory(change.breakdowns.front(), *timers);
        change.breakdowns.insert(comesLast ? change.breakdowns.end() : change.breakdowns.begin(), std::move(*timers));
    }
    return change.breakdowns.empty() && !change.work ? nullptr : std::make_shared<TimeChange>(std::move(change));
}

std::shared_ptr<const TimeChange> timeOf(const Run& run, int warmupSteps)
{
    return compareTime(run, run, warmupSteps);
}

std::optional<Finding> slowdownFinding(const Run& baseline, const Run& candidate, const Comparison& comparison)
{
    const Speedup& speedup = comparison.speedup;
    if (!comparison.time || comparison.time->breakdowns.empty() || speedup.overall.value_or(1) >= 1 - RegressionMargin
        || speedup.overallDetail.isNoRealDifference())
        return {};
    // Steps of another size take another time, for no fault of any part.
    const Breakdown& whole = comparison.time->breakdowns.front();
    if (!whole.isPerStep || whole.deltaMs() <= 0 || unlikeStepsKey(baseline, candidate))
        return {};
    if (!speedup.overallDetail.interval && isWithinSpread(baseline, whole.deltaMs()))
        return {};
    const TimePart& part = *whole.mainPart();
    // A log that times only its data has nothing to say of the rest.
    if (part.kind == TimePart::Kind::Unexplained && whole.parts.size() <= 2)
        return {};
    // A part may have grown by more than the step, where others shrank. By a little more, it is simply all of it.
    const bool isOffset = part.deltaMs() > 1.02 * whole.deltaMs();
    return Finding{.message =
                       slowerMessage(part, whole)
                           .with("frame", (isOffset ? Message("slowdown/offset") : Message("slowdown/share")).id())
                           .with("delta", whole.deltaMs())
                           .with("part", isOffset ? part.deltaMs() : std::min(part.deltaMs(), whole.deltaMs())),
                   .value = speedup.overall};
}

} // namespace lockstep
