#pragma once

#include "models/run/Run.h"

namespace lockstep {

struct Comparison;

/// Faults that a loss within its tolerance can hide, such as gradients four times as large. Each is a doubt. It looks
/// at a sample of long runs, as the verdict waits for it. The checks, the settings and their findings must be filled.
std::vector<Finding> hiddenFaults(const Run& baseline, const Run& candidate, const Comparison& comparison);

/// What the two curves say about why the runs differ, most telling first. Every other field of the comparison
/// must be filled. These findings change no verdict.
std::vector<Finding> diagnose(const Run& baseline, const Run& candidate, const Comparison& comparison);

} // namespace lockstep
