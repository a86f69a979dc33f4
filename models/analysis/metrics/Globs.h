#pragma once

#include "models/run/Run.h"

#include <set>

namespace lockstep {

/// Whether the metric is a timing, memory, a counter or a clock.
bool isBookkeeping(const Run& run, std::string_view name);

bool namesEvaluation(std::string_view name);

/// The run's metrics that a glob such as `grad_norm/*` matches. Empty for a plain name, and for one that the run has
/// as it stands. Bookkeeping is left out unless nothing else matches.
std::vector<std::string> metricsMatching(const Run& run, const std::string& glob);

/// Of the metrics that a glob matches, only a few are named for one and the same reason.
class GlobCap {
public:
    static constexpr std::size_t MostAlike = 3;

    void cover(const std::string& metricName) { m_covered.insert(metricName); }
    /// Counts the finding, if it is about a covered metric.
    bool admits(const Finding& finding);

private:
    std::set<std::string> m_covered;
    std::map<std::pair<std::string, Severity>, std::size_t> m_alike;
};

} // namespace lockstep
