#pragma once

#include "models/readers/formats/Format.h"

namespace lockstep {

/// Any text may be a log. One without steps gives a fragment.
Match probeTextLog(OpenFile& file);

} // namespace lockstep
