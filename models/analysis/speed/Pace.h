#pragma once

#include "models/analysis/speed/Bootstrap.h"

#include <mutex>

namespace lockstep {

/// What the warm-up of a run's first launch cost.
struct Startup {
    double extraMs = 0; ///< beyond as many ordinary steps
    double ordinaryMs = 0; ///< of one step
    Step timedFrom = 0;
    Step lastStep = 0;
};

/// All that a speedup needs of one run. Costs are times per unit of work.
struct Pace {
    enum class Unit { PerSample, PerStep, PerToken };

    double meanCost = 0;
    bool isRunningMean = false; ///< then only the mean is known
    double medianCost = 0;
    std::optional<Uncertainty> uncertainty;
    bool isOfJob = true; ///< else of one device, of which the number is not known
    bool isFromStepTimes = true;
    bool restsOnBareBatch = false;
};

/// Measures each pace once, however many pairs a run is in. Any thread may ask. The runs must outlive it.
class Paces {
public:
    explicit Paces(int warmupSteps)
        : m_warmupSteps(warmupSteps)
    {
    }

    /// Empty where the run has no steady record from which that follows.
    std::optional<Pace> of(const Run& run, Pace::Unit unit, std::optional<StepRange> range);
    std::optional<Startup> startupOf(const Run& run);

private:
    struct Entry {
        std::once_flag measured;
        std::optional<Pace> pace;
        std::optional<Startup> startup;
    };
    using Key = std::tuple<const Run*, Pace::Unit, std::optional<std::pair<Step, Step>>>;

    const Entry& entryOf(const Run& run, Pace::Unit unit, std::optional<StepRange> range);

    int m_warmupSteps;
    std::mutex m_mutex;
    std::map<Key, Entry> m_entries;
};

/// The paces of two runs, in one unit.
struct Race {
    Pace before;
    Pace after;
    double scale = 1; ///< turns the ratio of their costs into that of the whole jobs

    double speedup() const { return scale * before.meanCost / after.meanCost; }
};

/// By throughput. Step times stand in only where nothing suggests steps of another size.
std::optional<Race> raceOf(const Run& baseline, const Run& candidate, std::optional<StepRange> range, Paces& paces);

/// measureSpeedup() and withDetail() in one.
Speedup detailedSpeedup(const Run& baseline, const Run& candidate, std::optional<StepRange> window, Paces& paces);

} // namespace lockstep
