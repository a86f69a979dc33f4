#include "models/readers/formats/Contents.h"

#include "models/readers/assemble/Health.h"
#include "models/run/Recording.h"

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

void addProfile(Run& run, const Source& source, ProfileContents profile)
{
    const auto warn = [&](Message message) {
        run.findings.push_back(badRecord(std::move(message).with("file", source.fileName())));
    };
    if (profile.isPartial)
        warn(Message("bad-record/profile"));
    if (profile.recording && profile.recording->isCut)
        warn(Message("bad-record/cut-profile"));
    if (profile.recording && profile.recording->brokenEvents > 0)
        warn(Message("bad-record/profile-events").with("count", profile.recording->brokenEvents));
    run.profiles.push_back({source, std::move(profile.kernels), std::move(profile.recording)});
}

} // namespace lockstep
