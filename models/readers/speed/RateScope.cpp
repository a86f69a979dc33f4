#include "models/readers/speed/RateScope.h"

#include "models/readers/assemble/MetricNames.h"
#include "models/readers/assemble/Usual.h"
#include "models/readers/inference/Doubts.h"
#include "models/readers/speed/RateWords.h"
#include "models/run/Workload.h"

#include <array>
#include <utility>

namespace lockstep {
namespace {

enum class Scope { Unknown, Job, Device, LikelyDevice };

/// The name of each rate as the job's, and as one device's.
constexpr std::array RatesByScope{std::pair(metric::SamplesPerS, metric::SamplesPerSPerDevice),
                                  std::pair(metric::TokensPerS, metric::TokensPerSPerDevice)};

/// The readings that are told apart differ at least twofold.
bool isAbout(double value, std::optional<double> expected)
{
    constexpr double Slack = 1.3;
    return expected && value < *expected * Slack && value > *expected / Slack;
}

/// What the rate gets done in the usual step. NaN with no step time.
double workInStep(const Run& run, const Series& rates)
{
    const Series* times = run.series(metric::StepTimeMs);
    return times ? usualOf(rates) * usualOf(*times) / 1000 : std::nan("");
}

Scope scopeOfTotal(double work, std::optional<double> total, const Workload& load)
{
    if (isAbout(work, total))
        return Scope::Job;
    return load.devices && isAbout(work * *load.devices, total) ? Scope::Device : Scope::Unknown;
}

/// What the log's own count of the job's samples or tokens grows by in a step.
std::optional<double> countedInStep(const Run& run, const RE2& names)
{
    for (const auto& [name, counts] : run.metrics) {
        if (counts.size() < 2 || !RE2::FullMatch(normalName(name), names))
            continue;
        const double growth = usualOf(counts.size() - 1, [&counts = counts](std::size_t i) {
            return (counts.values[i + 1] - counts.values[i]) / (counts.steps[i + 1] - counts.steps[i]);
        });
        if (growth >= 1)
            return growth;
    }
    return {};
}

Scope scopeOfSamples(double samples, const Workload& load)
{
    if (const Scope scope = scopeOfTotal(samples, load.globalBatch, load); scope != Scope::Unknown)
        return scope;
    const auto batch = load.microBatch ? load.microBatch : load.bareBatch;
    if (!batch)
        return Scope::Unknown;
    // A logged step is either a whole one or one of those that accumulate.
    const auto fits = [&](double size) { return isAbout(samples, size) || isAbout(samples, size * load.accumulation); };
    const bool fitsJob = load.replicas ? fits(*batch * *load.replicas) : samples > 1.5 * *batch * load.accumulation;
    // Where devices share a replica, its rate is neither the job's nor a device's.
    const bool fitsDevice = load.replicas == load.devices && fits(*batch);
    if (fitsJob == fitsDevice)
        return Scope::Unknown;
    if (fitsJob)
        return Scope::Job;
    const bool cannotBeShared = load.devices && std::fmod(*batch, *load.devices) != 0;
    return load.microBatch || cannotBeShared ? Scope::Device : Scope::LikelyDevice;
}

Scope scopeOfTokens(double tokens, const Workload& load)
{
    if (const Scope scope = scopeOfTotal(tokens, load.tokens, load); scope != Scope::Unknown)
        return scope;
    return load.sequence ? scopeOfSamples(tokens / *load.sequence, load) : Scope::Unknown;
}

void settleScope(Run& run, const Workload& load, const std::string& ofJob, const std::string& ofDevice)
{
    const Series* found = run.series(ofJob);
    const std::string field = found ? normalName(found->sourceKey) : "";
    if (!found || run.series(ofDevice))
        return;
    const Series rates = *found;
    const double work = workInStep(run, rates);
    Scope scope = !load.hasSeveralDevices        ? Scope::Unknown
                  : ofJob == metric::SamplesPerS ? scopeOfSamples(work, load)
                                                 : scopeOfTokens(work, load);
    if (scope == Scope::Unknown && load.hasSeveralDevices) {
        const RE2& counts = ofJob == metric::SamplesPerS ? rateWords().sampleCount : rateWords().tokenCount;
        scope = scopeOfTotal(work, countedInStep(run, counts), load);
    }
    if (scope == Scope::Unknown || scope == Scope::LikelyDevice) {
        if (RE2::FullMatch(field, rateWords().oneDevice))
            scope = Scope::Device;
        else if (!load.hasSeveralDevices || RE2::FullMatch(field, rateWords().wholeJob))
            scope = Scope::Job;
    }

    const bool isOfDevice = scope == Scope::Device || scope == Scope::LikelyDevice;
    if (isOfDevice) {
        run.metrics.erase(ofJob);
        run.metrics[ofDevice] = rates;
    }
    // Beside a stated batch and a step time, the logged rate is not what the figures rest on.
    const bool isUsed = !load.globalBatch || !std::isfinite(work) || (ofJob == metric::TokensPerS && !load.sequence);
    if (isUsed && (scope == Scope::Unknown || scope == Scope::LikelyDevice)) {
        // Only beside a step time does the batch tell.
        Message message = isOfDevice            ? Message("speed-scope/device")
                          : std::isfinite(work) ? Message("speed-scope/job")
                                                : Message("speed-scope/untimed");
        addDoubt(run, {Doubt::About::Speed,
                       std::move(message).with("name", rates.sourceKey),
                       {{ofJob, isOfDevice ? rates : Series()}, {ofDevice, isOfDevice ? Series() : rates}},
                       {},
                       setting::GlobalBatch});
    }
}

bool hasRate(const Run& run)
{
    return std::ranges::any_of(std::span(SpeedMetrics).subspan(1),
                               [&](const char* name) { return run.series(name) || run.closingSpeed.contains(name); });
}

/// Its other reading is the rate that follows if the batch is the job's.
void doubtBareBatch(Run& run, const Workload& load)
{
    if (!load.bareBatch || !(load.replicas > 1) || load.accumulation > 1 || load.tokens || hasRate(run)
        || !statesSpeed(run) || std::fmod(*load.bareBatch, *load.replicas) != 0)
        return;
    Doubt doubt{Doubt::About::Speed,
                Message("speed-scope/batch").with("batch", *load.bareBatch).with("devices", *load.replicas)};
    doubt.settledBy = setting::GlobalBatch;
    if (const Series* times = run.series(metric::StepTimeMs)) {
        Series& rates = doubt.otherMetrics[metric::SamplesPerS] = *times;
        for (std::size_t i = 0; i < rates.size(); ++i)
            rates.values.set(i, 1000 * *load.bareBatch / times->values[i]);
    }
    addDoubt(run, std::move(doubt));
}

} // namespace

void settleRateScope(Run& run, const IsKnownField& isKnown)
{
    if (!statesSpeed(run))
        return;
    const Workload load(run);
    for (const auto& [ofJob, ofDevice] : RatesByScope) {
        if (const Series* rates = run.series(ofJob); rates && !isKnown(normalName(rates->sourceKey)))
            settleScope(run, load, ofJob, ofDevice);
    }
    doubtBareBatch(run, load);
}

Run withScopeSettledAgain(Run run, const std::function<bool(const Doubt&)>& isAnswered)
{
    const Workload load(run);
    for (Doubt& doubt : std::exchange(run.doubts, {})) {
        if (!isAnswered(doubt)) {
            run.doubts.push_back(std::move(doubt));
            continue;
        }
        std::erase_if(run.findings, [&](const Finding& finding) { return finding.message == doubt.message; });
        for (const auto& [ofJob, ofDevice] : RatesByScope) {
            if (!doubt.otherMetrics.contains(ofDevice))
                continue;
            if (auto rates = run.metrics.extract(ofDevice))
                run.metrics[ofJob] = std::move(rates.mapped());
            settleScope(run, load, ofJob, ofDevice);
        }
    }
    return run;
}

void settleBareThroughput(Run& run)
{
    const auto bare = std::ranges::find_if(run.metrics, [](const auto& entry) {
        return !entry.second.empty() && RE2::FullMatch(normalName(entry.first), rateWords().bareThroughput);
    });
    if (bare == run.metrics.end() || hasRate(run))
        return;
    Workload load(run);
    // On one device the job's batch is the device's.
    if (!load.hasSeveralDevices && !load.globalBatch)
        load.globalBatch = load.microBatch ? load.microBatch : load.bareBatch;
    const double work = workInStep(run, bare->second);
    if (scopeOfSamples(work, load) != Scope::Unknown) {
        run.metrics[metric::SamplesPerS] = bare->second;
    } else if (scopeOfTokens(work, load) != Scope::Unknown) {
        run.metrics[metric::TokensPerS] = bare->second;
    } else if (!statesSpeed(run)) {
        run.metrics[metric::SamplesPerS] = bare->second;
        addDoubt(run, {Doubt::About::Speed,
                       Message("speed-unit").with("name", bare->first),
                       {{metric::SamplesPerS, Series()}, {metric::TokensPerS, bare->second}}});
    }
}

} // namespace lockstep
