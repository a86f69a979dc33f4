#pragma once

#include "models/readers/formats/config/NameConfig.h"
#include "tests/support/Scenes.h"

namespace lockstep::test {

/// Forty even steps, with the config that its name states and otherwise a global batch of 100.
inline Run benchmark(const std::string& name, double stepMs, double mib = 1000)
{
    Run run = fallingRun(name, 40);
    run.metrics[metric::StepTimeMs] = seriesOver(1, 40, [stepMs](Step) { return stepMs; });
    run.peakMemoryMib[MemoryKind::Allocated] = mib;
    run.config = parseName(name).config;
    run.config.set(setting::GlobalBatch, Setting::fromNumber(100, Origin::FolderFile));
    return run;
}

inline Run crashed(const std::string& name, const std::string& cause)
{
    Run run{{.name = name, .config = parseName(name).config}};
    run.findings = {{Message("crash").with("text", cause), Severity::Error}, {Message("no-steps"), Severity::Error}};
    return run;
}

/// With the roles left to be guessed.
inline ReviewState folderOf(const std::vector<Run>& runs, const SummarySettings& settings = {})
{
    ReviewState state;
    state.summary = settings;
    for (const Run& run : runs)
        state.add(std::make_shared<const Run>(run));
    return state;
}

} // namespace lockstep::test
