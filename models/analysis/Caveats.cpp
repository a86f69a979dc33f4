#include "models/analysis/Caveats.h"

namespace lockstep {
namespace {

void noteUnjudgedEnd(const Series& baseline, const Series& candidate, std::vector<Finding>& caveats)
{
    const Step end = baseline.steps.back();
    if (isWider(candidate.steps.back() - end, loggingInterval(baseline.steps)))
        caveats.push_back({Message("window/beyond-baseline").with("end", end).with("last", candidate.steps.back()),
                           Severity::Info, end});
}

/// A planned exit can pass, but mustn't read as the whole job's pass.
void noteEarlyEnd(const Run& baseline, const Series& series, std::vector<Finding>& caveats)
{
    const Step end = series.steps.back();
    if (baseline.plannedLastStep && end < *baseline.plannedLastStep / 2)
        caveats.push_back({Message("window/early-end").with("end", end).with("planned", *baseline.plannedLastStep),
                           Severity::Warning, end});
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

    if (!options.window.last && comparison.verdict == Verdict::Pass) {
        noteUnjudgedEnd(*before, *after, caveats);
        noteEarlyEnd(baseline, *before, caveats);
    }
    return caveats;
}

} // namespace lockstep
