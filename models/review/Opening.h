#pragma once

#include "models/readers/Loader.h"
#include "models/review/Recipe.h"

namespace lockstep {

/// Reads what was opened, for the first time or again. The dialect and catalog in `options` are ignored.
LoadResult loadOpened(const Opened& opened, LoadOptions options = {}, std::stop_token stop = {});

/// The folder's or archive's name, without suffixes such as .tar.gz.
std::string submissionNameFor(const std::filesystem::path& path);

} // namespace lockstep
