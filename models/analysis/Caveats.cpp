#include "models/analysis/Caveats.h"

#include "models/analysis/Blocks.h"

namespace lockstep {
namespace {

void noteUnjudgedEnd(const Series& baseline, const Series& candidate, std::vector<Finding>& caveats)
{
    const Step end = baseline.steps.back();
    if (isWider(candidate.steps.back() - end, loggingInterval(baseline.steps)))
        caveats.push_back({Message("window/beyond-baseline").with("end", end).with("last", candidate.steps.back()),
                           Severity::Info, end});
}

/// Stopping both runs early is a common way to test, so it can pass, but mustn't read as the whole job's pass.
void noteEarlyEnd(const Run& baseline, const Series& series, std::vector<Finding>& caveats)
{
    const Step end = series.steps.back();
    if (baseline.plannedLastStep && end < *baseline.plannedLastStep / 2)
        caveats.push_back({Message("window/early-end").with("end", end).with("planned", *baseline.plannedLastStep),
                           Severity::Warning, end});
}

/// Infinity is left alone: it is the everyday overflow of a scaled loss.
std::optional<Step> firstNaN(const Run& run, const char* metricName, StepRange range)
{
    const Series* series = run.series(metricName);
    if (!series)
        return {};
    const auto index =
        firstWhere(series->values, indicesIn(series->steps, range), [](double value) { return std::isnan(value); });
    return index ? std::optional(series->steps[*index]) : std::nullopt;
}

/// The metric that `run` took from the field which the other run's compared values come from.
std::optional<std::string> otherUseOf(const Series& otherRuns, const Run& run, const std::string& compared)
{
    if (otherRuns.sourceKey.empty() || run.series(compared)->sourceKey == otherRuns.sourceKey)
        return {};
    for (const auto& [name, series] : run.metrics) {
        if (series.sourceKey == otherRuns.sourceKey && series.size() == run.series(compared)->size())
            return name;
    }
    return {};
}

} // namespace

std::vector<Finding> caveatsOf(const Run& baseline, const Run& candidate, const Comparison& comparison,
                               const CompareOptions& options)
{
    std::vector<Finding> caveats;
    for (const Run* run : {&baseline, &candidate}) {
        for (const Finding& finding : run->findings) {
            if (finding.message.id() == "config-conflict/by-hand" && finding.severity == Severity::Warning)
                caveats.push_back(finding);
        }
    }
    const Series* before = baseline.series(options.metric);
    const Series* after = candidate.series(options.metric);
    if (!before || !after)
        return caveats;

    if (otherUseOf(*before, candidate, options.metric) || otherUseOf(*after, baseline, options.metric)) {
        caveats.push_back(
            {Message("different-fields").with("baseline", before->sourceKey).with("candidate", after->sourceKey),
             Severity::Warning});
    }
    if (const auto step = firstNaN(candidate, metric::GradNorm, *comparison.window);
        step && options.metric != metric::GradNorm && !firstNaN(baseline, metric::GradNorm, *comparison.window))
        caveats.push_back({Message("non-finite/gradients").with("step", *step), Severity::Warning, step});
    if (!options.window.last)
        noteUnjudgedEnd(*before, *after, caveats);
    if (!options.window.last && comparison.verdict == Verdict::Pass)
        noteEarlyEnd(baseline, *before, caveats);
    return caveats;
}

} // namespace lockstep
