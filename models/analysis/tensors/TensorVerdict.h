#pragma once

#include "models/analysis/Comparison.h"
#include "models/analysis/tensors/TensorComparison.h"

#include <vector>

namespace lockstep {

/// Whether both runs are dumps with no log, and no check was asked for that would need one.
bool judgesOnlyTensors(const Run& baseline, const Run& candidate, const CompareOptions& options);

/// Fills in `tensors`, from `earlier` if that is given. Returns the fault, all that keeps the dumps from a pass, and
/// notes. Beside logs, a dump that can't be judged for no fault of the candidate's is only noted.
std::vector<Finding> examineTensors(const Run& baseline, const Run& candidate, const Comparison* earlier,
                                    Comparison& comparison);

} // namespace lockstep
