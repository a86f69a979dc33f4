#pragma once

#include "models/readers/formats/Format.h"

namespace lockstep {

/// Files that hold nothing to read: empty ones, pictures, Lockstep's own exports, and any other binary file.
Match probeOtherFiles(OpenFile& file);

/// For a text that gave no loss: a truer reason than "no steps", if it has the words of an engine or a profiler.
std::optional<SkipReason> reasonFromWords(std::string_view head);

} // namespace lockstep
