#pragma once

#include "models/analysis/Aligned.h"
#include "models/analysis/Comparability.h"
#include "models/analysis/NoiseFloor.h"
#include "models/analysis/Performance.h"
#include "models/analysis/Rule.h"
#include "models/analysis/Verdict.h"
#include "models/run/Run.h"

#include <set>

namespace lockstep {

struct MetricRanking;
struct TensorComparison;
struct TimeChange;

struct CompareOptions {
    std::string metric = metric::Loss;
    Rule rule = Rule::standard();
    Window window;
    int warmupSteps = DefaultWarmupSteps;
    std::set<std::string> waived; ///< keys of settings that may differ, and codes of doubts that the reviewer accepts
    std::optional<double> minSpeedup;
    std::optional<double> maxMemoryRatio;
    bool isMetricChosen = false; ///< by the user; else a reward takes the place of a policy loss
    std::string metricGlob; ///< that `metric` was picked from; the rule then holds for all that it matches

    /// The rule's checks, then the gates'.
    std::vector<Check> allChecks() const;

    bool operator==(const CompareOptions&) const = default;
};

/// Both runs' means over some steps, and how far apart they may be.
struct WindowMeans {
    StepRange steps;
    double baseline = 0;
    double candidate = 0;
    double limit = 0;
    bool isBroken = false;
};

struct CheckResult {
    enum class Outcome { Held, Broken, NoPoints, NoMetric, NoRepeats, NotApplicable };

    Check check; ///< with its metric filled in and its tolerance as applied
    Outcome outcome = Outcome::NoPoints;
    std::optional<StepRange> range; ///< of the points that it looked at
    std::size_t points = 0;
    std::size_t failing = 0;
    std::size_t forgiven = 0; ///< how many failing points are allowed
    /// The statistic as a delta and as a relative delta; for every step, at the point furthest out for its limit.
    std::optional<double> measured;
    std::optional<double> measuredRelative;
    std::optional<Step> step; ///< of that point
    bool isWithinRounding = false; ///< broken, but by no more than the logs' rounding could account for
    std::vector<WindowMeans> windows; ///< for that statistic
    bool isInDoubt = false; ///< a log could be read in a way that gives another outcome
};

struct DeltaAt {
    Step step = 0;
    double delta = 0;
    double relative = 0;
};

/// A metric that leaves the baseline's by more than its own noise explains.
struct PartedMetric {
    std::string name;
    Step step = 0; ///< where it parts
    double strength = 0; ///< how far, in units of its noise
};

/// What is most worth knowing about a comparison, pass or not.
struct Cause : Finding {
    std::vector<std::string> settings; ///< suspects among the differences, likeliest first
    std::vector<std::string> metrics; ///< those that parted first
};

/// Everything known about one candidate against its baseline. The window, the figure and the JSON all show
/// this one object, so they cannot disagree.
struct Comparison : Ruling {
    std::string metric;
    std::optional<bool> comparable; ///< empty when no config is known

    Aligned aligned; ///< over the whole of both runs
    std::optional<StepRange> window; ///< as judged; empty when the baseline lacks the metric
    IndexRange judged; ///< the part of `aligned` inside the window

    /// The band to draw: the tolerance of the rule's check on this metric. Empty when the rule has none.
    std::optional<Tolerance> band;
    /// Rising indices into `aligned`, inside the window: outside the band, or non-finite in the candidate only.
    std::vector<std::size_t> outliers;
    std::vector<std::size_t> outliersBeyondWindow; ///< for the overview; they are not judged
    std::optional<DeltaAt> worst; ///< the largest finite |delta| in the window
    std::optional<double> meanAbsDelta;
    std::optional<double> meanAbsRelative;
    std::shared_ptr<const NoiseFloor> noise; ///< null without repeats

    std::vector<CheckResult> checks;
    std::vector<SettingDifference> differences;
    /// The reasons for the verdict come first, then likely causes, ranked, then notes.
    std::vector<Finding> findings;
    std::optional<Cause> cause;
    std::vector<PartedMetric> partedMetrics; ///< the first to part comes first
    std::shared_ptr<const MetricRanking> ranking; ///< of every shared metric
    std::shared_ptr<const TensorComparison> tensors; ///< null unless both runs have a dump
    std::shared_ptr<const TimeChange> time; ///< null unless both runs have timers or profiles

    Speedup speedup;
    std::optional<MemoryKind> memoryKind; ///< the first that both have
    std::optional<double> memoryRatio;
    std::vector<std::string> costSettings; ///< those that differ; they mark the speedup and the memory
};

/// The numbers and the verdict with its reasons, but no likely causes.
Comparison judge(const Run& baseline, const Run& candidate, const CompareOptions& options,
                 const std::vector<RunPtr>& repeats = {});

/// As judge(), with the diagnosis and what follows from it for `comparable`.
Comparison compare(const Run& baseline, const Run& candidate, const CompareOptions& options = {},
                   const std::vector<RunPtr>& repeats = {});

} // namespace lockstep
