#pragma once

#include "models/run/Run.h"
#include "models/run/Source.h"
#include "models/sources/OpenSource.h"

#include <stop_token>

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
/// What a review records: the fingerprint, and after a dash one of a run's rates and peak memory.
std::string readingOf(const Item& item);
/// Whether the item has the fingerprint that a recorded reading starts with.
bool hasFingerprintOf(const Item& item, const std::string& reading);
/// Whether all of a recorded reading holds. Reviews of version 1 have only its first part.
bool hasReading(const Item& item, const std::string& reading);

std::filesystem::path inputPathOf(const Source& source);
/// Whether the file on disk still has the size and time that it had when it was read.
bool isAsRead(const Source& source);
/// Its bytes, still packed or compressed if it is. Throws ReadError.
std::shared_ptr<ByteStream> openInput(const Source& source, const std::stop_token& stop = {});

} // namespace lockstep
