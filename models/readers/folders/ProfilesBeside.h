#pragma once

#include "models/readers/folders/Grouping.h"

namespace lockstep {

bool isNamedLikeProfile(std::string_view path);
/// Whether a profile's name says that it is of that log.
bool isProfileOf(std::string_view path, std::string_view logPath);

/// Gives each summary and each job's recordings to the run that shares their name, or else to the only run beside them.
/// Where there is no run at all, they become runs.
void attachProfiles(std::span<FileContents> files, std::vector<LocatedRun>& runs);

} // namespace lockstep
