#pragma once

#include <isa-l/crc.h>

#include <bit>
#include <cstdint>
#include <string_view>

namespace lockstep {

/// The CRC-32C of the bytes, masked as in TensorFlow's record files.
inline std::uint32_t recordChecksum(std::string_view bytes)
{
    auto* const data = reinterpret_cast<unsigned char*>(const_cast<char*>(bytes.data())); // ISA-L only reads it
    return std::rotr(~crc32_iscsi(data, static_cast<int>(bytes.size()), ~0U), 15) + 0xA282EAD8;
}

} // namespace lockstep
