#pragma once

#include "models/readers/formats/Format.h"

namespace lockstep {

/// JSON or JSON lines, and not a log that merely prints some. A document without series gives settings.
Match probeJson(OpenFile& file);

} // namespace lockstep
