#pragma once

#include "models/run/Run.h"
#include "tests/support/Runs.h"

#include <cmath>

namespace lockstep::test {

/// Thirty steps around `level`, as a log has them under `field`.
inline Series fieldAround(const std::string& field, double level, double wiggle = 0)
{
    Series series = seriesOver(1, 30, [=](Step step) {
        return level * (1 - 0.01 * step + 0.002 * std::sin(step * step) + wiggle * std::cos(7 * step * step));
    });
    series.sourceKey = field;
    return series;
}

/// With a loss that agrees with any other such run's, unless `level` differs, and about 100 ms a step.
inline Run timedRun(const std::string& name, double level = 3)
{
    const double wiggle = 0.0001 * static_cast<double>(name.size());
    Run run = runOf(name, fieldAround("loss", level, wiggle));
    run.metrics[metric::StepTimeMs] = fieldAround("time", 100, wiggle);
    run.peakMemoryMib[MemoryKind::Allocated] = 1000;
    return run;
}

inline Run withDoubt(Run run, Doubt::About about, Metrics other = {}, std::map<MemoryKind, double> otherPeaks = {})
{
    run.doubts.push_back(
        {about, Message("guess/loss-name").with("name", "x"), std::move(other), std::move(otherPeaks)});
    return run;
}

} // namespace lockstep::test
