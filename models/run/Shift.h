#pragma once

#include "models/run/Run.h"

namespace lockstep {

/// Adds `shift` to the steps of the run's values, attempts, resumes and findings. The findings' words are left alone.
void shiftSteps(Run& run, Step shift);

} // namespace lockstep
