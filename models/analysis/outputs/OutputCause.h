#pragma once

#include "models/analysis/outputs/OutputComparison.h"

namespace lockstep {

/// Why the answers differ, from which of them do and from the sets' settings. Empty unless they fail.
std::optional<Cause> causeOf(const OutputComparison& comparison);

} // namespace lockstep
