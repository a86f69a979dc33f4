#pragma once

#include "models/run/Run.h"

#include <functional>

namespace lockstep {

/// Adds `shift` to the steps of the run's values, attempts, resumes and findings. The findings' words are left alone.
void shiftSteps(Run& run, Step shift);
/// The same for any new numbers, which must keep the steps' order.
void renumberSteps(Run& run, const std::function<Step(Step)>& renumbered);

} // namespace lockstep
