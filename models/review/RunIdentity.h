#pragma once

#include "models/run/Run.h"

namespace lockstep {

/// Without `..` or a closing slash. Links are kept, as the user sees them, and resource paths are left alone.
std::filesystem::path absolutePath(const std::filesystem::path& path);
/// Its display path, absolute.
std::string placeOf(Source source);
/// The display path of the run's first file, absolute.
std::string absolutePlace(const ItemInfo& run);

/// Whether a display path is `path` itself, or lies in that folder or archive.
bool liesWithin(const std::string& place, const std::filesystem::path& path);

/// Tells the same run when its file is read again; its name depends on what it was opened with.
std::string identityOf(const ItemInfo& run);

/// Of the losses and step times, or the answers. It tells whether they have changed, and is no proof against tampering.
std::string fingerprintOf(const Item& item);

} // namespace lockstep
