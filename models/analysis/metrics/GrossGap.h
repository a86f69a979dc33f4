#pragma once

#include "models/analysis/Comparison.h"

// A loss or a reward may agree while another curve shows that the run is broken.
namespace lockstep {

/// The first shared curve that is further off than its own noise or another seed would take it. Those that the
/// comparison has a check or a reason for are left out, as are timings, memory, counters and loss scales.
std::optional<Finding> grossGap(const Run& baseline, const Run& candidate, StepRange steps,
                                const Comparison& comparison);

/// The size under which one of the run's gradient norms is zero but for rounding, as that of a key's bias is.
double negligibleGradient(const Run& run);

} // namespace lockstep
