#include "models/analysis/NonFinite.h"

namespace lockstep {
namespace {

std::optional<Step> firstNonFinite(const Series& series, IndexRange indices)
{
    for (std::size_t i = indices.begin; i < indices.end; ++i) {
        if (!std::isfinite(series.values[i]))
            return series.steps[i];
    }
    return {};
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
    if (const auto step = firstNonFinite(candidate, indicesIn(candidate.steps, window)))
        return say(Message("non-finite/candidate"), Severity::Error, *step);
    if (turned)
        return say(Message("non-finite/not-judged"), Severity::Info, *turned);
    return {};
}

} // namespace lockstep
