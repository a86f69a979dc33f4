#pragma once

#include "models/readers/formats/Format.h"

namespace lockstep {

/// Finds the timers that Megatron and DeepSpeed print on lines of their own, and gives them to the steps beside them.
Match probeTimers(OpenFile& file);

} // namespace lockstep
