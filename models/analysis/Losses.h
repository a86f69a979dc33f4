#pragma once

#include "models/run/Run.h"

// Which of two runs' losses belong together. Each log's `loss` is only the best of the names that it had.
namespace lockstep {

/// The names under which each run holds one and the same metric.
struct Counterparts {
    std::string baseline;
    std::string candidate;
};

/// Losses go by what the logs call them, whatever the order of their columns.
Counterparts counterpartsOf(const Run& baseline, const Run& candidate, const std::string& metricName);

/// Where a log has several losses and no total: those that are to be judged besides `loss`.
std::vector<std::string> otherLosses(const Run& baseline, const Run& candidate);

/// Makes `loss` the same one in all runs that have several and no total, so that their curves can be shown together.
void showSameLoss(std::vector<RunPtr>& runs);

} // namespace lockstep
