#include "models/analysis/integrity/Integrity.h"

#include "models/analysis/integrity/Probes.h"

namespace lockstep {

std::vector<Finding> checkIntegrity(const Run& baseline, const Run& candidate, const CompareOptions& options)
{
    using namespace integrity;
    std::vector<Finding> findings;
    for (const MaybeFinding& finding :
         {findClockMismatch(candidate, options.warmupSteps), findRateMismatch(baseline, candidate, options.warmupSteps),
          findHoles(baseline, candidate), findSampleMismatch(candidate),
          findSmallerWork(baseline.config, candidate.config, options.waived)}) {
        if (finding)
            findings.push_back(*finding);
    }
    return findings;
}

bool disputesOwnSpeed(const Run& baseline, const Run& candidate, int warmupSteps)
{
    // A baseline that logs more time than has passed flatters any candidate.
    const auto ofBaseline = integrity::findClockMismatch(baseline, warmupSteps);
    return (ofBaseline && ofBaseline->value < 1) || integrity::findClockMismatch(candidate, warmupSteps)
           || integrity::findRateMismatch(baseline, candidate, warmupSteps);
}

std::optional<Finding> otherBatches(const Run& baseline, const Run& candidate, Step last)
{
    const auto mismatch = integrity::findSampleMismatch(candidate);
    if (!mismatch || !mismatch->step || *mismatch->step > last || integrity::findSampleMismatch(baseline))
        return {};
    return Finding{Message("other-batches").with("step", *mismatch->step), Severity::Warning, mismatch->step};
}

bool tellsOfCopy(const Finding& finding)
{
    return finding.code() == "copied-run";
}

bool concernsIntegrity(const Finding& finding)
{
    const std::string_view code = finding.code();
    return tellsOfCopy(finding) || code == "timing-mismatch" || code == "missing-steps"
           || finding.message.id().starts_with("config-mismatch/smaller");
}

} // namespace lockstep
