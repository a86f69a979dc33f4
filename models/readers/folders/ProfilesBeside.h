#pragma once

#include "models/readers/folders/Grouping.h"

namespace lockstep {

bool isNamedLikeProfile(std::string_view path);
/// Whether a profile's name says that it is of that log.
bool isProfileOf(std::string_view path, std::string_view logPath);

/// Gives each summary and recording to the run that shares its name, or else to the only run beside it. Where
/// there is no run at all, each summary becomes one.
void attachProfiles(std::span<FileContents> files, Grouped& grouped);

} // namespace lockstep
