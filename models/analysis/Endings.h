#pragma once

#include "models/analysis/Rule.h"
#include "models/run/Run.h"

namespace lockstep {

/// A doubt for each way in which either run did not end well. A window with a stated end excuses stopping short,
/// but no crash.
std::vector<Finding> endingDoubts(const Run& baseline, const Run& candidate, const Window& userWindow);

/// A doubt for each fault that a run admits and goes on from. What both runs share is their recipe's or their data's,
/// unless it is a failed check. A baseline, or a run that is named for it, may well be on the CPU.
std::vector<Finding> admittedFaults(const Run& baseline, const Run& candidate);

/// Whether the file ends inside a record, with nothing to show that the run was over.
bool breaksOff(const Run& run);

} // namespace lockstep
