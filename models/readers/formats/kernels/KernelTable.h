#pragma once

#include "models/readers/formats/Format.h"

namespace lockstep {

/// Finds the first kernel summary of `nsys stats` anywhere in a text: columns, table, CSV or TSV.
Match probeKernels(OpenFile& file);

} // namespace lockstep
