#pragma once

#include "models/run/Run.h"

// The user's edits, as new runs. What was read is never changed.
namespace lockstep {

/// The run itself when there is nothing to change.
RunPtr editedRun(const RunPtr& run, Step shift, const std::map<std::string, std::string>& overrides,
                 const std::string& label = {});

RunPtr renamed(const RunPtr& run, std::string name);

/// One run, named after the part that starts first. Each later part replaces everything from its first step on.
Run joinedRun(std::vector<RunPtr> parts);

/// The attempt at `index` of Run::replaced, as a run of its own.
Run attemptAsRun(const Run& run, std::size_t index);
Run withoutReplacedAttempts(Run run);

} // namespace lockstep
