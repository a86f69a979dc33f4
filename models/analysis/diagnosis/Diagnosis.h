#pragma once

#include "models/run/Run.h"

namespace lockstep {

struct Comparison;

/// What the two curves say about why the runs differ, most telling first. Every other field of the comparison
/// must be filled. A finding suggests a cause; none changes the verdict.
std::vector<Finding> diagnose(const Run& baseline, const Run& candidate, const Comparison& comparison);

} // namespace lockstep
