#pragma once

#include "models/sources/ReadBudget.h"

#include <memory>

namespace lockstep {

/// Undoes gzip, and verifies its checksum, which libarchive doesn't. The stream throws ReadError where the file is cut
/// short, and ReadRefused where what was read before may be wrong too.
std::shared_ptr<ByteStream> gunzipped(std::shared_ptr<ByteStream> input, std::shared_ptr<ReadBudget> budget);

} // namespace lockstep
