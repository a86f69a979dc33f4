#pragma once

#include "models/run/Run.h"

namespace lockstep {

/// A doubt if one run alone shows NaN, up to step `last`, by something other than a value: by a count of NaN steps, by
/// more skipped steps than a loss scaler needs, in words, or by a grad norm that goes missing or to zero.
std::optional<Finding> oneSidedNanSign(const Run& baseline, const Run& candidate, Step last);

} // namespace lockstep
