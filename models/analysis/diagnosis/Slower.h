#pragma once

#include "models/analysis/Comparison.h"

namespace lockstep::diagnosis {

/// The comparison's own finding on where the time went, or else a plain one. Empty where the candidate is no slower
/// than its hardware or a busy machine explains.
std::optional<Finding> slowdownWorthNaming(const Run& baseline, const Run& candidate, const Comparison& comparison);

} // namespace lockstep::diagnosis
