#include "models/analysis/NonFinite.h"

#include "models/analysis/Blocks.h"

namespace lockstep {
namespace {

std::optional<Step> firstNonFinite(const Series& series, IndexRange indices)
{
    const auto index = firstWhere(series.values, indices, [](double value) { return !std::isfinite(value); });
    return index ? std::optional(series.steps[*index]) : std::nullopt;
}

} // namespace

std::optional<Finding> nonFiniteFinding(const MetricPair& pair)
{
    // The whole series are searched: a NaN on a step that the other run didn't log is a NaN all the same.
    const Series& baseline = *pair.baseline;
    const Series& candidate = *pair.candidate;
    const StepRange window = *pair.window;
    const auto say = [&](Message message, Severity severity, Step step) {
        return Finding{std::move(message).with("metric", pair.metric).with("step", step), severity, step};
    };

    const auto turned = firstNonFinite(candidate, {0, candidate.size()});
    if (turned && *turned <= window.last && (metric::isLoss(pair.metric) || *turned >= window.first)) {
        // Up to the baseline's next record, which is the first that could show the same step's NaN.
        const std::size_t end = std::min(baseline.steps.lowerBound(*turned) + 1, baseline.size());
        if (!firstNonFinite(baseline, {0, end}))
            return say(Message("non-finite/candidate"), Severity::Error, *turned);
    }
    if (const auto step = firstNonFinite(baseline, indicesIn(baseline.steps, window)))
        return say(Message("non-finite/baseline"), Severity::Warning, *step);
    if (!turned)
        return {};
    if (const auto step = firstNonFinite(candidate, indicesIn(candidate.steps, window)))
        return say(Message("non-finite/candidate"), Severity::Error, *step);
    return say(Message("non-finite/not-judged"), Severity::Info, *turned);
}

} // namespace lockstep
