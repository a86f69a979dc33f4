#pragma once

#include "models/analysis/Rule.h"
#include "models/run/Run.h"

namespace lockstep {

/// A doubt for each way in which either run did not end well. A window with a stated end excuses stopping short,
/// but no crash.
std::vector<Finding> endingDoubts(const Run& baseline, const Run& candidate, const Window& userWindow);

/// Whether the file ends inside a record, with nothing to show that the run was over.
bool breaksOff(const Run& run);

} // namespace lockstep
