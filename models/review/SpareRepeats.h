#pragma once

#include "models/review/Evaluation.h"

namespace lockstep {

/// A baseline's repeat that no candidate is held against is in no pair, so it is held against the baseline here. Gives
/// those that failed, turned NaN or lie far off, each with what to say of it.
std::vector<std::pair<RunId, Message>> doubtfulSpareRepeats(const Evaluation& evaluation);

} // namespace lockstep
