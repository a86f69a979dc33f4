#pragma once

#include "models/analysis/Comparison.h"

namespace lockstep {

/// The one thing that is most worth knowing, chosen among the comparison's findings and joined with the settings and
/// metrics that bear on it. Empty where honest runs could differ as these do. The verdict must be final.
std::optional<Cause> causeOf(const Run& baseline, const Run& candidate, const Comparison& comparison);

/// What to say of a failure in which the diagnosis saw no pattern.
Finding unexplainedFailure(const Comparison& comparison);

} // namespace lockstep
