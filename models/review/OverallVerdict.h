#pragma once

#include "models/review/Evaluation.h"

namespace lockstep {

/// Fills in the verdict of the whole and of each submission, with the reasons. All else must be evaluated.
void conclude(Evaluation& evaluation);

} // namespace lockstep
