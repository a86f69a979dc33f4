#pragma once

#include "app/cli/Arguments.h"
#include "models/review/Evaluation.h"

namespace lockstep {

/// Carries out --save. Throws Refusal.
void saveIfAsked(const Arguments& arguments, const ReviewState& state);

} // namespace lockstep
