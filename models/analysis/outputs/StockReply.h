#pragma once

#include "models/analysis/outputs/OutputComparison.h"

namespace lockstep {

/// A doubt if nearly all of many different prompts got one reply, as they do from a server that is down.
std::optional<Finding> stockReplyDoubt(const OutputComparison& comparison);

} // namespace lockstep
