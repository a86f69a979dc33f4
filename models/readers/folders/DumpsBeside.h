#pragma once

#include "models/readers/folders/Grouping.h"

#include <span>
#include <string_view>

namespace lockstep {

/// Whether the file holds the module tree or the call stacks of that dump.json.
bool isCompanionOfDump(std::string_view path, std::string_view dumpPath);

/// Puts each dump together from its steps and ranks. It goes to the log that shares its name, or else to the only log
/// beside it; with no such log it is a run of its own.
void attachDumps(std::span<FileContents> files, std::vector<LocatedRun>& runs);

} // namespace lockstep
