#pragma once

#include <cstdint>
#include <string_view>

namespace lockstep {

/// The CRC-32C of the bytes, masked as in TensorFlow's record files.
std::uint32_t recordChecksum(std::string_view bytes);
/// The same without the processor's own instruction, which recordChecksum() uses where there is one.
std::uint32_t portableRecordChecksum(std::string_view bytes);

} // namespace lockstep
