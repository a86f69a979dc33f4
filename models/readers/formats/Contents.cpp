#include "models/readers/formats/Contents.h"

#include "models/readers/assemble/Health.h"

namespace lockstep {

bool Contents::hasLoss() const
{
    return std::ranges::any_of(runs(), [](const RunPtr& run) { return run->series(metric::Loss) != nullptr; });
}

bool Contents::trains() const
{
    return hasLoss()
           || std::ranges::any_of(runs(), [](const RunPtr& run) { return run->series(metric::StepTimeMs) != nullptr; });
}

Contents contentsOf(Reading reading)
{
    Contents contents{.skip = std::move(reading.whyNoRuns), .settings = std::move(reading.settings)};
    for (Run& run : reading.runs) {
        checkHealth(run);
        contents.items.emplace_back(std::make_shared<Run>(std::move(run)));
    }
    return contents;
}

void addProfile(Run& run, const Source& source, KernelSummary summary)
{
    if (summary.isPartial)
        run.findings.push_back({Message("bad-record/profile").with("file", source.fileName()), Severity::Warning});
    run.profiles.push_back({source, std::move(summary.kernels)});
}

} // namespace lockstep
