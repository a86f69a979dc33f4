#pragma once

#include "models/analysis/speed/Speedup.h"
#include "models/analysis/speed/Stalls.h"
#include "models/analysis/speed/Throughput.h"
#include "models/run/Run.h"

#include <algorithm>
#include <optional>

namespace lockstep {

struct StepTimes {
    double meanMs = 0;
    /// These three are unknown when the log has only a running mean.
    std::optional<double> medianMs;
    std::optional<double> p95Ms;
    std::optional<double> spreadMs; ///< standard deviation
    std::size_t records = 0;
};

/// A run's speed and memory. What is unknown is empty, never zero or a guess.
struct Performance {
    std::optional<StepTimes> stepTime; ///< after warm-up
    std::vector<StepRange> warmup; ///< what was left out: the start, and the steps after each restart
    bool shortWarmup = false; ///< too short a run for the usual warm-up, so only its first records were left out
    std::optional<double> warmupExtraMs; ///< what warm-up took beyond as many ordinary steps
    std::vector<Stall> stalls; ///< after warm-up; they count in the mean
    Averaging averaging; ///< of the logged step times, or of the logged rate where there are none
    bool batchVaries = false; ///< then samples/s is all samples over all time
    Timings::Origin origin = Timings::Origin::Records; ///< of the step time, unless a summary has the throughput
    RateSource::Assumption assumption = RateSource::Assumption::None; ///< that the throughput rests on
    std::optional<double> samplesPerSPerDevice;
    std::optional<double> loggedSamplesPerSPerDevice;
    std::optional<double> loggedTokensPerS;
    std::optional<double> samplesPerS; ///< of the whole job, from the first of rateSources() that gives it
    std::optional<double> loggedSamplesPerS;
    std::optional<double> tokensPerS;
    std::optional<double> tokensPerSPerDevice;
    std::optional<double> loggedTokensPerSPerDevice;
    std::optional<double> tflopsPerDevice;
    std::optional<double> peakMemoryMib;
    std::optional<MemoryKind> memoryKind; ///< the first that the run has
    std::map<std::string, double> phasesMs; ///< the mean of each timer per step, after warm-up
};

using RateFigure = std::optional<double> Performance::*;

/// The measure of throughput that most of these have. `runs` point to something with a `performance`.
template <typename Runs>
RateFigure commonestThroughput(const Runs& runs)
{
    const auto countWith = [&](RateFigure rate) {
        return std::ranges::count_if(runs, [rate](const auto* run) { return (run->performance.*rate).has_value(); });
    };
    return std::ranges::max({&Performance::samplesPerS, &Performance::tokensPerSPerDevice, &Performance::tokensPerS},
                            {}, countWith);
}

inline constexpr int DefaultWarmupSteps = 10;

/// `range` limits the steps that are timed; warm-up is still the run's own.
Performance measurePerformance(const Run& run, int warmupSteps = DefaultWarmupSteps,
                               std::optional<StepRange> range = {});

/// What the warm-up of the first launch took beyond as many ordinary steps.
std::optional<double> startupExtraMs(const Timings& timings);

/// The highest ratio of a rank's peak or resting memory to its counterpart's, or `overall` where a log names no ranks.
/// Empty if the runs have different numbers of ranks.
std::optional<double> worstRankRatio(const Run& baseline, const Run& candidate, std::optional<double> overall);

/// The first kind shared by all the runs that have any.
std::optional<MemoryKind> sharedMemoryKind(const std::vector<const Run*>& runs);

} // namespace lockstep
