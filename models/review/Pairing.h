#pragma once

#include "models/review/ReviewState.h"

namespace lockstep {

struct Pairing {
    Role role = Role::Candidate; ///< never Automatic
    std::optional<std::size_t> baseline; ///< index of the run that it is held against
    std::optional<Message> misfit; ///< when there are several baselines and none suits
    bool isUnmatched = false; ///< neither its name nor its model is any baseline's
};

/// Decides which runs are baselines and which baseline each other run gets. By entry. Each kind is paired
/// among its own; a file of answers is a candidate without a baseline.
std::vector<Pairing> pairRuns(const ReviewState& state);

} // namespace lockstep
