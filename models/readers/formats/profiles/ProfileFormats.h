#pragma once

#include "models/readers/formats/Format.h"

namespace lockstep {

/// Traces and Ascend's table of kernels.
Match probeProfileText(OpenFile& file);
/// Profilers' databases, stored recordings, and the files of Ascend's folder that are not read.
Match probeProfileBytes(OpenFile& file);

/// The folder that Ascend's profiler made for one rank, if the file is one of those that it wrote there. Else empty.
std::string_view ascendFolderOf(std::string_view path);
/// Such as `.nsys-rep`, which only the profiler's own viewer reads.
bool isOnlyForViewer(std::string_view path);

/// Whether the file is a profiler's, and so may hold anything in its metadata. Any database may be.
bool isProfilersFile(std::string_view head, std::string_view path);
/// What stands for such a file in a bundle: its recording, or nothing if it gives none. Throws ReadError.
std::string profileWithoutMetadata(std::string_view head, std::string_view path,
                                   const std::shared_ptr<ByteStream>& bytes);

} // namespace lockstep
