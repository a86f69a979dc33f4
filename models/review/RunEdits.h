#pragma once

#include "models/run/Run.h"

// The user's edits, as new runs. What was read is never changed.
namespace lockstep {

struct RunEntry;

/// Lays a setting that the user states over the run, with any secret in it masked.
void stateSetting(RunEntry& entry, const std::string& key, const std::string& text);

/// The item itself when there is nothing to change. Only a training run has steps to shift.
Item edited(const Item& item, Step shift, const std::map<std::string, std::string>& overrides,
            const std::string& label = {});
Item renamed(const Item& item, std::string name);
/// With a warning ahead of its findings.
Item withWarning(const Item& item, Message warning);

/// One run, named after the part that starts first. Each later part replaces everything from its first step on.
Run joinedRun(std::vector<RunPtr> parts);

/// The attempt at `index` of Run::replaced, as a run of its own.
Run attemptAsRun(const Run& run, std::size_t index);
Run withoutReplacedAttempts(Run run);

} // namespace lockstep
