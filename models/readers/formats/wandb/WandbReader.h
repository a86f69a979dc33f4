#pragma once

#include "models/readers/formats/Format.h"

namespace lockstep {

/// The run in a W&B run file, with what could be read of a damaged or cut one.
Contents readWandb(ByteStream& bytes);

Match probeWandb(OpenFile& file);

} // namespace lockstep
