#pragma once

#include "models/readers/records/Reading.h"
#include "models/sources/ByteStream.h"

namespace lockstep {

/// TensorBoard's event files have no magic number, but the checksum of their first length serves as one.
bool looksLikeEvents(std::string_view head);

/// Reads the scalars. A damaged record is a finding, and the rest is read where it can be found.
Reading readEvents(ByteStream& bytes);

} // namespace lockstep
