#pragma once

#include "models/run/Source.h"
#include "models/sources/OpenSource.h"

#include <stop_token>

// The file behind a source, as its owner would see it: an archive is one file, but a bundle is like a folder.
namespace lockstep {

std::filesystem::path inputPathOf(const Source& source);
/// Whether the file on disk still has the size and time that it had when it was read.
bool isAsRead(const Source& source);
/// Its bytes, still packed or compressed if it is. Throws ReadError.
std::shared_ptr<ByteStream> openInput(const Source& source, const std::stop_token& stop = {});

} // namespace lockstep
