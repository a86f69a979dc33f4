#pragma once

#include "models/readers/formats/Format.h"

namespace lockstep {

/// TensorBoard's event files have no magic number, but the checksum of their first length serves as one.
bool looksLikeEvents(std::string_view head);

/// Reads the scalars. A damaged record is a finding, and the rest is read where it can be found.
/// In a file that `mayGrow`, half a record at the end is not: it waits for its rest.
std::unique_ptr<RecordReader> eventReader(bool mayGrow);

Match probeEvents(OpenFile& file);

} // namespace lockstep
