#pragma once

#include "models/analysis/Aligned.h"
#include "models/analysis/Losses.h"
#include "models/analysis/Rule.h"
#include "models/run/Run.h"

// Whether the two runs hold enough of the window for a pass to mean anything.
namespace lockstep {

/// The steps that a window stands for: open ends are the baseline's, an overhang of at most one logging interval
/// is clipped, and a count of last records starts at the first of them.
StepRange resolveWindow(const Window& window, const Series& baseline, const Aligned& aligned);

/// One metric of both runs, and the steps to judge it on.
struct MetricPair {
    std::string metric;
    const Run* baselineRun = nullptr;
    const Run* candidateRun = nullptr;
    Counterparts names;
    const Series* baseline = nullptr;
    const Series* candidate = nullptr;
    Aligned aligned;
    std::optional<StepRange> window; ///< empty when the baseline lacks the metric

    /// `known` is the alignment, if it has been made before.
    static MetricPair of(const Run& before, const Run& after, const std::string& metricName, const Window& userWindow,
                         const Aligned* known = nullptr);
    /// The same metric of a rank or an attempt of each run.
    MetricPair within(const Metrics& before, const Metrics& after, const Window& userWindow,
                      const Aligned* known = nullptr) const;
    IndexRange judged() const { return window ? indicesIn(aligned.steps, *window) : IndexRange{}; }
};

/// Each reason why the steps at hand can't support a pass. Both series must be there.
std::vector<Finding> coverageDoubts(const MetricPair& pair, const Window& userWindow);

/// Those of them that matter where only speed is judged. That needs no shared steps, nor two runs of one length if the
/// shorter one shows that it ended as planned.
std::vector<Finding> timingCoverageDoubts(const MetricPair& pair, const Window& userWindow);

/// Whether it only says that the two runs' steps don't line up.
bool tellsOfUnlikeSteps(const Finding& finding);

} // namespace lockstep
