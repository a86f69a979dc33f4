#include "models/analysis/speed/Gate.h"

#include "models/analysis/Guesses.h"
#include "models/analysis/integrity/Integrity.h"

#include <utility>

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

bool isBatch(std::string_view key)
{
    return key == setting::MicroBatch
           || (metric::hasWord(key, {"batch_size", "bs"})
               && !metric::hasWord(key, {"eval", "val", "valid", "test", "max"}));
}

/// Without global batches, a shorter step may only be a smaller one.
std::optional<Finding> smallerStepDoubt(std::span<const SettingDifference> differences)
{
    double share = 1;
    bool hasBatch = false;
    const SettingDifference* smaller = nullptr;
    for (const SettingDifference& difference : differences) {
        if (!difference.isKnownOnBothSides() || !(difference.baseline->number > 0) || !difference.candidate->number)
            continue;
        // One batch size may be listed under several names.
        if (difference.key != setting::Ga && difference.key != setting::Dp
            && (!isBatch(difference.key) || std::exchange(hasBatch, true)))
            continue;
        const double ratio = *difference.candidate->number / *difference.baseline->number;
        share *= ratio;
        smaller = ratio < 1 ? &difference : smaller;
    }
    constexpr double Rounding = 1e-9;
    if (!smaller || share > 1 - Rounding)
        return {};
    return Finding{Message("speedup-unproven/batch")
                       .with("key", smaller->key)
                       .with("baseline", smaller->baseline->text)
                       .with("candidate", smaller->candidate->text),
                   Severity::Warning};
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
    if (disputesOwnSpeed(baseline, candidate, options.warmupSteps))
        doubts.push_back({Message("check-not-run/disputed-speed"), Severity::Warning});
    const bool isPerSample = paces.of(baseline, Pace::Unit::PerSample, {}).has_value()
                             && paces.of(candidate, Pace::Unit::PerSample, {}).has_value();
    if (!isPerSample || baseline.config.find(setting::GlobalBatch) || candidate.config.find(setting::GlobalBatch))
        add(timeUnitDoubt(baseline, candidate));
    if (!isPerSample && baseline.series(metric::StepTimeMs) && candidate.series(metric::StepTimeMs))
        add(smallerStepDoubt(comparison.differences));
    return doubts;
}

} // namespace lockstep
