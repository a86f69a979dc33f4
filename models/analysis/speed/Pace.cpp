#include "models/analysis/speed/Pace.h"

#include "models/analysis/Performance.h"
#include "models/analysis/Quantile.h"
#include "models/analysis/speed/Throughput.h"
#include "models/run/Workload.h"

namespace lockstep {
namespace {

Timings byStep(Timings steps)
{
    for (Timing& record : steps.steady)
        record.batch = 1;
    return steps;
}

std::optional<Pace> paceOf(const Timings& timings)
{
    if (timings.steady.empty())
        return {};
    std::vector<double> costs(timings.steady.size());
    std::ranges::transform(timings.steady, costs.begin(), &Timing::cost);
    return Pace{timings.meanCost(), timings.isRunningMean, quantileOf(costs, 0.5), uncertaintyOf(timings.steady)};
}

std::optional<Startup> startupIn(const Timings& steps)
{
    const auto extraMs = startupExtraMs(steps);
    if (!extraMs)
        return {};
    const Timing& first = steps.warm.front();
    return Startup{*extraMs, steps.meanMs(), first.step - first.steps, steps.warmup.front().last};
}

bool holdsAllTimings(StepRange range, const Run& run)
{
    const auto holds = [&](const char* name) {
        const Series* series = run.series(name);
        return !series || (range.contains(series->steps.front()) && range.contains(series->steps.back()));
    };
    return std::ranges::all_of(SpeedMetrics, holds) && (run.closingSpeed.empty() || holds(metric::Loss));
}

} // namespace

const Paces::Entry& Paces::entryOf(const Run& run, Pace::Unit unit, std::optional<StepRange> range)
{
    if (range && holdsAllTimings(*range, run))
        range.reset();
    std::unique_lock lock(m_mutex);
    Entry& entry = m_entries[{&run, unit, range ? std::optional(std::pair(range->first, range->last)) : std::nullopt}];
    lock.unlock();

    std::call_once(entry.measured, [&] {
        Timings steps = stepTimings(run, m_warmupSteps, range);
        entry.startup = startupIn(steps);
        if (unit == Pace::Unit::PerStep) {
            entry.pace = paceOf(byStep(std::move(steps)));
            return;
        }
        const WorkUnit work = unit == Pace::Unit::PerSample ? WorkUnit::Samples : WorkUnit::Tokens;
        const auto costs = costsOf(run, work, std::move(steps), m_warmupSteps, range);
        entry.pace = costs ? paceOf(costs->timings) : std::nullopt;
        if (entry.pace) {
            entry.pace->isOfJob = costs->source.isOfJob;
            entry.pace->isFromStepTimes = costs->source.usesStepTimes();
            entry.pace->restsOnBareBatch =
                entry.pace->isFromStepTimes && costs->source.assumption != RateSource::Assumption::None;
        }
    });
    return entry;
}

std::optional<Pace> Paces::of(const Run& run, Pace::Unit unit, std::optional<StepRange> range)
{
    return entryOf(run, unit, range).pace;
}

std::optional<Startup> Paces::startupOf(const Run& run)
{
    // Any unit would do; this one is always tried first, so it is there already.
    return entryOf(run, Pace::Unit::PerSample, {}).startup;
}

} // namespace lockstep
