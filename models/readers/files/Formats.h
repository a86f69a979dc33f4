#pragma once

#include "models/readers/formats/Format.h"

namespace lockstep {

/// Of two with the same score, the earlier reads the file.
std::span<const Format> allFormats();

} // namespace lockstep
