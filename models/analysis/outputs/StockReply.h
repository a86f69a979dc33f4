#pragma once

#include "models/analysis/outputs/OutputComparison.h"

namespace lockstep {

/// A doubt if nearly all of many different prompts got one reply, as they do from a server that is down, or if
/// most got an error text or a placeholder.
std::optional<Finding> stockReplyDoubt(const OutputComparison& comparison);

} // namespace lockstep
