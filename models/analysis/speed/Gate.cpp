#include "models/analysis/speed/Gate.h"

#include "models/analysis/Guesses.h"
#include "models/analysis/integrity/Integrity.h"
#include "models/analysis/speed/Throughput.h"
#include "models/run/Workload.h"

namespace lockstep {

namespace {

/// One stall can make a mean.
std::optional<Finding> spreadDoubt(const Check& gate, const SpeedupDetail& detail)
{
    constexpr double Rounding = 1e-9;
    const double least = 1 - gate.tolerance.rel;
    const auto doubt = [least](Message message, double ratio) {
        return Finding{.message = std::move(message).with("ratio", ratio).with("least", least),
                       .severity = Severity::Warning,
                       .value = ratio};
    };
    if (detail.median && *detail.median < least - Rounding)
        return doubt(Message("speedup-unproven/median"), *detail.median);
    if (detail.interval && detail.interval->low < least - Rounding)
        return doubt(Message("speedup-unproven/interval"), detail.interval->low);
    return {};
}

/// A gate that the step times would not pass is not passed on a batch size that may be misunderstood.
std::optional<Finding> bareBatchDoubt(const Check& gate, const Run& baseline, const Run& candidate, Paces& paces)
{
    constexpr double Rounding = 1e-9;
    const auto before = paces.of(baseline, Pace::Unit::PerStep, {});
    const auto after = paces.of(candidate, Pace::Unit::PerStep, {});
    if (before && after && before->meanCost / after->meanCost >= 1 - gate.tolerance.rel - Rounding)
        return {};
    return Finding{Message("speedup-unproven/bare-batch"), Severity::Warning};
}

/// A run that ends within its warm-up shows nothing of the pace that a much longer one has settled to.
std::optional<Finding> briefRunDoubt(const Run& baseline, const Run& candidate)
{
    const Series* before = baseline.series(metric::StepTimeMs);
    const Series* after = candidate.series(metric::StepTimeMs);
    if (!before || !after || baseline.stepAxis != StepAxis::Steps || candidate.stepAxis != StepAxis::Steps)
        return {};
    const Step shorter = std::min(before->steps.back(), after->steps.back());
    const Step longer = std::max(before->steps.back(), after->steps.back());
    if (shorter >= DefaultWarmupSteps || longer < 3 * DefaultWarmupSteps)
        return {};
    const Run& brief = shorter == after->steps.back() ? candidate : baseline;
    return Finding{Message("speedup-unproven/brief").with("name", brief.name).with("step", shorter), Severity::Warning};
}

} // namespace

std::vector<Finding> gateDoubts(const Check& gate, const Run& baseline, const Run& candidate,
                                const Comparison& comparison, const CompareOptions& options, Paces& paces)
{
    std::vector<Finding> doubts;
    const auto add = [&](std::optional<Finding> doubt) {
        if (doubt)
            doubts.push_back(std::move(*doubt));
    };
    add(spreadDoubt(gate,
                    options.window.isGiven() ? comparison.speedup.windowDetail : comparison.speedup.overallDetail));
    add(briefRunDoubt(baseline, candidate));
    if (disputesOwnSpeed(baseline, candidate, options.warmupSteps))
        doubts.push_back({Message("check-not-run/disputed-speed"), Severity::Warning});
    const auto race = raceOf(baseline, candidate, {}, paces);
    if (race && (race->before.isFromStepTimes || race->after.isFromStepTimes))
        add(timeUnitDoubt(baseline, candidate));
    if (race && (race->before.restsOnBareBatch || race->after.restsOnBareBatch))
        add(bareBatchDoubt(gate, baseline, candidate, paces));
    return doubts;
}

std::optional<Finding> unlikeSteps(const Run& baseline, const Run& candidate, bool isGated)
{
    const auto key =
        statesSpeed(baseline) && statesSpeed(candidate) ? unlikeStepsKey(baseline, candidate) : std::nullopt;
    if (!key)
        return {};
    const auto valueIn = [&key](const Run& run) {
        return (*key == setting::Dp ? Workload(run).replicas : run.config.number(*key)).value_or(0);
    };
    Message message = isGated ? Message("speedup-unproven/batch") : Message("no-speedup");
    return Finding{
        std::move(message).with("key", *key).with("baseline", valueIn(baseline)).with("candidate", valueIn(candidate)),
        isGated ? Severity::Warning : Severity::Info};
}

} // namespace lockstep
