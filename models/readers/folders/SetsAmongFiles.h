#pragma once

#include "models/readers/files/FileContents.h"

#include <stop_token>

namespace lockstep {

/// Settles what a file can't show alone. One that was taken for a data set or a run becomes a set if it answers the
/// prompts of another, and one that only lists another's prompts is no set. An engine's log is no run.
void settleSets(std::span<FileContents* const> files, const std::stop_token& stop);

} // namespace lockstep
