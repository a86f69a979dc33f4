#include "models/analysis/speed/Throughput.h"

#include "models/run/Epochs.h"
#include "models/run/Workload.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace lockstep {
namespace {

using Assumption = RateSource::Assumption;

/// On a line for each epoch, a bare "time" is the epoch's.
bool timesAreOfSteps(const Run& run)
{
    const Series* times = run.series(metric::StepTimeMs);
    return !times || countsSteps(run)
           || metric::hasWord(times->sourceKey, {"speed", "step", "iter", "iteration", "it", "batch"});
}

bool timesEpochs(const Run& run)
{
    return run.stepAxis == StepAxis::Epochs && !timesAreOfSteps(run);
}

bool statesBatch(const Run& run)
{
    const Workload load(run);
    return load.globalBatch || load.microBatch || load.bareBatch || load.tokens;
}

/// Lists the sources that a run has.
class SourceList {
public:
    SourceList(const Run& run, const Timings& steps)
        : m_run(run)
        , m_steps(steps)
        , m_load(run)
    {
    }

    std::vector<RateSource> ofSamples() &&
    {
        addStatedSamples(1);
        addOtherSamples(1);
        return sorted();
    }

    std::vector<RateSource> ofTokens() &&
    {
        if (m_load.sequence)
            addStatedSamples(*m_load.sequence);
        addRates(metric::TokensPerS, metric::TokensPerSPerDevice, 1, false);
        addRates(metric::TokensPerS, metric::TokensPerSPerDevice, 1, true);
        if (m_load.tokens && !m_steps.knowsBatch && timesAreOfSteps(m_run))
            add({.metric = metric::StepTimeMs, .factor = *m_load.tokens});
        if (m_load.sequence)
            addOtherSamples(*m_load.sequence);
        return sorted();
    }

private:
    bool has(const char* name, bool isClosing) const
    {
        return isClosing ? m_run.closingSpeed.contains(name) : m_run.series(name) != nullptr;
    }

    bool hasAny(const char* ofJob, const char* ofDevice) const
    {
        return has(ofJob, false) || has(ofJob, true) || has(ofDevice, false) || has(ofDevice, true);
    }

    void add(const RateSource& source)
    {
        if (source.usesStepTimes() ? !m_steps.steady.empty() : has(source.metric, source.isClosing))
            m_sources.push_back(source);
    }

    void addRates(const char* ofJob, const char* ofDevice, double factor, bool isClosing)
    {
        add({ofJob, isClosing, factor});
        RateSource source{ofDevice, isClosing, factor * m_load.devices.value_or(1), m_load.devices.has_value()};
        // Tokens are shown by device, so they need no such assumption.
        if (!source.isOfJob && !m_load.hasSeveralDevices && ofJob == std::string_view(metric::SamplesPerS)) {
            source.isOfJob = true;
            source.assumption = Assumption::OneDevice;
        }
        add(source);
    }

    void addStatedSamples(double factor)
    {
        if (m_steps.knowsBatch && m_steps.origin == Timings::Origin::Records)
            add({.metric = metric::StepTimeMs, .factor = factor});
        add({.metric = metric::SamplesPerS, .factor = factor});
    }

    void addOtherSamples(double factor)
    {
        addRates(metric::SamplesPerS, metric::SamplesPerSPerDevice, factor, false);
        addRates(metric::SamplesPerS, metric::SamplesPerSPerDevice, factor, true);
        // A loose batch size must not contradict what the log says of its own throughput.
        const bool statesRate = hasAny(metric::SamplesPerS, metric::SamplesPerSPerDevice)
                                || hasAny(metric::TokensPerS, metric::TokensPerSPerDevice);
        if (m_steps.knowsBatch)
            add({.metric = metric::StepTimeMs, .factor = factor});
        else if (!statesRate && !m_load.tokens && timesAreOfSteps(m_run))
            addLooseBatch(factor);
    }

    void addLooseBatch(double factor)
    {
        const Setting* micro = m_run.config.find(setting::MicroBatch);
        // A name gives a micro batch and leaves out how many make a step.
        const bool hasMicro = m_load.microBatch && micro->origin != Origin::Name;
        // With accumulation, a bare batch may be that of a step or of a part of one.
        if (!hasMicro && (!m_load.bareBatch || m_load.accumulation > 1))
            return;
        RateSource source{.metric = metric::StepTimeMs,
                          .factor = factor * (hasMicro ? *m_load.microBatch * m_load.accumulation : *m_load.bareBatch)};
        if (!hasMicro)
            source.assumption = m_load.hasSeveralDevices ? Assumption::BatchIsOfDevice : Assumption::BatchIsOfJob;
        if (source.assumption != Assumption::BatchIsOfJob) {
            source.factor *= m_load.replicas.value_or(1);
            source.isOfJob = m_load.replicas.has_value();
        }
        add(source);
    }

    std::vector<RateSource> sorted()
    {
        std::ranges::stable_partition(m_sources, &RateSource::isOfJob);
        return std::move(m_sources);
    }

    const Run& m_run;
    const Timings& m_steps;
    Workload m_load;
    std::vector<RateSource> m_sources;
};

bool isSizeOfBatch(std::string_view key)
{
    return key == setting::MicroBatch
           || (metric::hasWord(key, {"batch_size", "bs", "batch_tokens", "tokens_per_step"})
               && !metric::hasWord(key, {"eval", "val", "valid", "test", "max"}));
}

} // namespace

std::vector<RateSource> rateSources(const Run& run, WorkUnit work, const Timings& steps)
{
    return work == WorkUnit::Samples ? SourceList(run, steps).ofSamples() : SourceList(run, steps).ofTokens();
}

std::optional<Costs> costsOf(const Run& run, WorkUnit work, Timings steps, int warmupSteps,
                             std::optional<StepRange> range)
{
    for (const RateSource& source : rateSources(run, work, steps)) {
        Timings costs = source.usesStepTimes() ? std::exchange(steps, {})
                        : source.isClosing     ? closingTimings(run, source.metric, range)
                                               : rateTimings(run, source.metric, warmupSteps, range);
        // A rate's reciprocal is in seconds.
        const double factor = source.usesStepTimes() ? source.factor : source.factor / 1000;
        for (Timing& record : costs.steady)
            record.batch *= factor;
        if (!costs.steady.empty())
            return Costs{source, std::move(costs)};
    }
    return {};
}

std::optional<std::string> unlikeStepsKey(const Run& baseline, const Run& candidate)
{
    double share = 1;
    std::optional<std::string> unlike;
    const auto weigh = [&](const std::string& key, std::optional<double> before, std::optional<double> after) {
        const bool differs = before > 0 && after > 0 && before != after;
        if (differs) {
            share *= *after / *before;
            unlike = unlike.value_or(key);
        }
        return differs;
    };
    const auto weighSetting = [&](const std::string& key) {
        return weigh(key, baseline.config.number(key), candidate.config.number(key));
    };
    // One batch size may be listed under several names.
    for (const auto& [key, statements] : baseline.config.all()) {
        if (isSizeOfBatch(key) && weighSetting(key))
            break;
    }
    weighSetting(setting::Ga);
    weigh(setting::Dp, Workload(baseline).replicas, Workload(candidate).replicas);
    constexpr double Rounding = 1e-9;
    if (std::abs(share - 1) > Rounding)
        return unlike;
    // With the same batch, it is the data that is of another size.
    const bool knowsSteps = (statesBatch(baseline) && statesBatch(candidate)) || timesEpochs(baseline);
    return !knowsSteps && haveUnlikeEpochs(baseline, candidate) ? std::optional(StepsPerEpochKey) : std::nullopt;
}

bool timesEpochsAgainstSteps(const Run& baseline, const Run& candidate)
{
    return timesEpochs(baseline) != timesEpochs(candidate)
           && (baseline.stepAxis == candidate.stepAxis || countOtherwise(baseline, candidate));
}

} // namespace lockstep
