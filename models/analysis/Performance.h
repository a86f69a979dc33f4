#pragma once

#include "models/run/Run.h"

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
    std::optional<double> samplesPerS; ///< from the batch and the step time; failing that, as logged
    std::optional<double> loggedSamplesPerS;
    std::optional<double> tokensPerS;
    std::optional<double> tokensPerSPerDevice; ///< from the config and the step time; failing that, as logged
    std::optional<double> loggedTokensPerSPerDevice;
    std::optional<double> tflopsPerDevice;
    std::optional<double> peakMemoryMib;
    std::optional<MemoryKind> memoryKind; ///< the first that the run has
};

inline constexpr int DefaultWarmupSteps = 10;

/// `range` limits the steps that are timed; warm-up is still the run's own.
Performance measurePerformance(const Run& run, int warmupSteps = DefaultWarmupSteps,
                               std::optional<StepRange> range = {});

/// Above 1 when the candidate is faster.
struct Speedup {
    std::optional<double> overall;
    std::optional<double> window;
    std::optional<double> perDevice; ///< only with different device counts
};

Speedup measureSpeedup(const Run& baseline, const Run& candidate, int warmupSteps, std::optional<StepRange> window);

/// The first kind shared by all the runs that have any.
std::optional<MemoryKind> sharedMemoryKind(const std::vector<const Run*>& runs);

} // namespace lockstep
