#pragma once

#include "models/readers/formats/Format.h"

namespace lockstep {

/// Reads the report in a file that is named like an evaluation's log, a tool's or a summary, whichever format takes it.
Match probeReports(OpenFile& file);

} // namespace lockstep
