#pragma once

#include "models/analysis/speed/Timings.h"

namespace lockstep {

enum class WorkUnit { Samples, Tokens };

/// One way to know how much work a run does in a second.
struct RateSource {
    /// What had to be taken for granted.
    enum class Assumption { None, OneDevice, BatchIsOfJob, BatchIsOfDevice };

    const char* metric = nullptr; ///< a rate, or the step time
    bool isClosing = false; ///< the rate is that of a closing summary
    double factor = 1; ///< on the rate; with step times, on the batches a second
    bool isOfJob = true; ///< else of one device, of which the number is not known
    Assumption assumption = Assumption::None;

    bool usesStepTimes() const { return metric == std::string_view(metric::StepTimeMs); }
};

/// Best first. `steps` are the run's step timings. A rate among these may turn out to have no steady record.
std::vector<RateSource> rateSources(const Run& run, WorkUnit work, const Timings& steps);

/// Records whose cost is the milliseconds of one sample or token.
struct Costs {
    RateSource source;
    Timings timings;
};

/// From the best source that has a steady record.
std::optional<Costs> costsOf(const Run& run, WorkUnit work, Timings steps, int warmupSteps,
                             std::optional<StepRange> range);

/// A setting by which the steps of two runs may differ in size, so that their times say nothing of which is faster.
std::optional<std::string> unlikeStepsKey(const Run& baseline, const Run& candidate);
/// Whether the times of only one of them are those of whole epochs.
bool timesEpochsAgainstSteps(const Run& baseline, const Run& candidate);

} // namespace lockstep
