#pragma once

#include "models/readers/Loader.h"
#include "models/readers/folders/FileList.h"

namespace lockstep {

/// Makes named items of what the files hold, and lists the files that gave none. `contents` has an entry for each of
/// the listing's files.
LoadResult gatherItems(const FileList& listing, std::vector<std::vector<FileContents>> contents,
                       const DialectCatalog* catalog, const std::stop_token& stop);

} // namespace lockstep
