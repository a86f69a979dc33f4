#pragma once

#include "models/review/ReviewState.h"

namespace lockstep {

struct Pairing {
    Role role = Role::Candidate; ///< never Automatic
    std::optional<std::size_t> baseline; ///< index of the run that it is held against
    std::optional<Message> misfit; ///< when there are several baselines and none suits
};

/// Decides which runs are baselines and which baseline each other run gets. `runs` are the entries' runs, edited.
std::vector<Pairing> pairRuns(const std::vector<RunEntry>& entries, const std::vector<RunPtr>& runs,
                              const std::string& metricName);

} // namespace lockstep
