#pragma once

#include "models/run/Run.h"

#include <array>

namespace lockstep {

/// The metrics from which a run's speed can be known.
inline constexpr std::array SpeedMetrics{metric::StepTimeMs, metric::SamplesPerS, metric::SamplesPerSPerDevice,
                                         metric::TokensPerS, metric::TokensPerSPerDevice};

/// The source key of step times that no field states, but that lie between a log's timestamps.
inline constexpr auto FromTimestamps = "timestamps";

/// Of a time or rate that was measured on one step in every few, so that a stall says nothing of the steps around it.
inline constexpr Averaging SampledSteps{Averaging::Kind::SingleStep, 1};
/// There, a step is a stall if it takes this many times the median.
inline constexpr double SampledStallRatio = 3;

/// What a run's settings say of the work in one step, and of how many devices share it.
struct Workload {
    explicit Workload(const Run& run);

    std::optional<double> devices;
    std::optional<double> replicas; ///< of the model, each with a batch of its own
    bool hasSeveralDevices = false; ///< even if their number is not known
    std::optional<double> globalBatch;
    std::optional<double> microBatch;
    std::optional<double> bareBatch; ///< a `batch_size` that doesn't say whose it is
    double accumulation = 1;
    std::optional<double> sequence;
    std::optional<double> tokens; ///< in one step of the whole job
};

/// Whether the run has a step time or a rate, on its steps or in a closing summary.
bool statesSpeed(const Run& run);

/// False where the axis is of epochs, records or samples, or may be.
bool countsSteps(const Run& run);

} // namespace lockstep
