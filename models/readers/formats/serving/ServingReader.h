#pragma once

#include "models/readers/formats/Format.h"

namespace lockstep {

/// The results that serving benchmarks save as JSON or CSV, and the blocks that they print.
Match probeServing(OpenFile& file);

} // namespace lockstep
