#pragma once

#include "models/run/Run.h"

namespace lockstep {

/// One record of a timing metric.
struct Timing {
    Step step = 0;
    double ms = 0; ///< per step; for a logged rate, its reciprocal
    double steps = 1; ///< that it stands for
    double batch = 1; ///< samples in each of them; 1 when unknown

    double totalMs() const { return ms * steps; }
    double work() const { return batch * steps; }
    double cost() const { return ms / batch; }
};

/// The records of a timing metric, with warm-up set apart.
struct Timings {
    /// Where the log has its figures. `Closing` stands for a progress bar's too.
    enum class Origin { Records, Timestamps, Closing };

    Origin origin = Origin::Records;
    std::vector<Timing> steady;
    std::vector<Timing> warm;
    std::vector<StepRange> warmup;
    bool shortWarmup = false;
    bool knowsBatch = false;
    /// A running mean is never averaged again: `steady` then holds only its last value, which is the run's.
    bool isRunningMean = false;

    /// Of the steady records, of which there must be some.
    double meanMs() const;
    double meanCost() const;
};

/// Empty where the run lacks the metric. `range` limits the steady records; warm-up is still the run's own.
Timings stepTimings(const Run& run, int warmupSteps, std::optional<StepRange> range = {});
Timings rateTimings(const Run& run, std::string_view metricName, int warmupSteps, std::optional<StepRange> range = {});

/// A closing summary's figure as one record. It says nothing of a part of the run, so with a `range` there is none.
Timings closingTimings(const Run& run, std::string_view metricName, std::optional<StepRange> range);

/// Of a logged rate after warm-up. Rates of equal pieces of work average harmonically.
std::optional<double> meanRate(const Run& run, std::string_view metricName, int warmupSteps,
                               std::optional<StepRange> range);

std::optional<double> positiveSetting(const Run& run, std::string_view key);

} // namespace lockstep
