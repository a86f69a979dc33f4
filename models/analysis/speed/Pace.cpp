#include "models/analysis/speed/Pace.h"

#include "models/analysis/Performance.h"
#include "models/analysis/Quantile.h"

namespace lockstep {
namespace {

/// Costs in milliseconds per sample.
Timings bySample(Timings steps, const Run& run, int warmupSteps, std::optional<StepRange> range)
{
    if (steps.knowsBatch && !steps.steady.empty())
        return steps;
    Timings rates = rateTimings(run, metric::SamplesPerS, warmupSteps, range);
    for (Timing& record : rates.steady)
        record.ms *= 1000;
    return rates;
}

Timings byStep(Timings steps)
{
    for (Timing& record : steps.steady)
        record.batch = 1;
    return steps;
}

/// Costs in seconds per token on one device.
Timings byToken(Timings steps, const Run& run, int warmupSteps, std::optional<StepRange> range)
{
    const auto sequence = positiveSetting(run, setting::SeqLen);
    const auto devices = positiveSetting(run, setting::WorldSize);
    Timings samples = sequence && devices ? bySample(std::move(steps), run, warmupSteps, range) : Timings();
    for (Timing& record : samples.steady)
        record.batch *= 1000 * sequence.value_or(1) / devices.value_or(1);
    return samples.steady.empty() ? rateTimings(run, metric::TokensPerSPerDevice, warmupSteps, range) : samples;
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
    return std::ranges::all_of(
        std::initializer_list<const char*>{metric::StepTimeMs, metric::SamplesPerS, metric::TokensPerSPerDevice},
        [&](const char* name) {
            const Series* series = run.series(name);
            return !series || (range.contains(series->steps.front()) && range.contains(series->steps.back()));
        });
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
        if (unit == Pace::Unit::PerStep)
            entry.pace = paceOf(byStep(std::move(steps)));
        else
            entry.pace = paceOf(
                (unit == Pace::Unit::PerSample ? bySample : byToken)(std::move(steps), run, m_warmupSteps, range));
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
