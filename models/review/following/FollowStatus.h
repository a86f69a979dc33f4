#pragma once

#include "models/review/Evaluation.h"

namespace lockstep {

enum class FollowStatus {
    Open, ///< more steps may change the verdict
    OnlyFail,
    Ended, ///< no more steps will come that are judged
    Crashed, ///< the same, unless a candidate goes on from the error that its log ends in
};

/// Of the runs together. `isStill` tells a run whose files have not changed for so long that it counts as ended.
FollowStatus followStatusOf(const Evaluation& evaluation, const std::function<bool(const Run&)>& isStill);

} // namespace lockstep
