#pragma once

#include "models/readers/inference/FieldChoice.h"

namespace lockstep {

/// The run's step time holds the values of `field` as logged. This decides their unit, and whether each covers one
/// step, those since the record before or all since the launch, and makes times of one step out of them. A total
/// since the launch also stays, under its own name.
void settleStepTime(Run& run, const DescribedField& field, const FieldChoice& choice);

/// Tells where the record of step 2 is the mean of the first two steps.
std::optional<Finding> carriedFirstStep(const Run& run);

} // namespace lockstep
