#pragma once

#include "models/run/Run.h"

#include <algorithm>
#include <array>
#include <set>

// Each takes linear time, and is silent when the logs hold too little to tell.
namespace lockstep::integrity {

using MaybeFinding = std::optional<Finding>;

/// When a record was logged, in seconds by the log's own clock.
inline constexpr auto WallTime = "wall_time_s";
/// What no two runs have in common.
inline constexpr auto TimingNames = std::to_array<std::string_view>(
    {metric::StepTimeMs, metric::SamplesPerS, metric::SamplesPerSPerDevice, metric::TokensPerS,
     metric::TokensPerSPerDevice, metric::TflopsPerDevice, WallTime});

/// Fewer show no schedule and no usual pace to depart from.
inline constexpr std::size_t FewestRecords = 5;

/// The steps to leave out at a launch: only two, if the usual warm-up would leave too little of the run.
inline int warmupOf(const Series& times, int warmupSteps)
{
    const bool isShort = times.steps.back() < times.steps.front() + warmupSteps + FewestRecords;
    return isShort ? std::min(warmupSteps, 2) : warmupSteps;
}

inline Finding warning(Message message, std::optional<Step> step = {}, std::optional<double> value = {})
{
    return {.message = std::move(message), .severity = Severity::Warning, .step = step, .value = value};
}

/// A finding about one record, which leads to its line.
inline Finding warningAt(Message message, const Series& series, std::size_t index, std::optional<double> value = {})
{
    Finding finding = warning(std::move(message), series.steps[index], value);
    finding.position = series.positions[index];
    return finding;
}

/// Whether the run was launched again after the first of these steps, and no later than the second.
inline bool restartsIn(const Run& run, StepRange gap)
{
    return std::ranges::any_of(run.resumeSteps, [gap](Step step) { return gap.first < step && step <= gap.last; });
}

/// A stretch with the baseline's timings, whatever the losses are, or a rank with the baseline's losses.
MaybeFinding findCopiedPart(const Run& baseline, const Run& candidate);
MaybeFinding findClockMismatch(const Run& run, int warmupSteps);
MaybeFinding findRateMismatch(const Run& baseline, const Run& candidate, int warmupSteps);
MaybeFinding findHoles(const Run& baseline, const Run& candidate);
MaybeFinding findSampleMismatch(const Run& run);
MaybeFinding findSmallerWork(const Config& baseline, const Config& candidate, const std::set<std::string>& waived);

} // namespace lockstep::integrity
