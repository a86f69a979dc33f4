#pragma once

#include "models/readers/formats/events/Checksum.h"

#include <array>
#include <bit>
#include <string>

namespace lockstep::test::events {

template <typename T>
std::string bytesOf(T value)
{
    const auto bytes = std::bit_cast<std::array<char, sizeof(T)>>(value);
    return {bytes.begin(), bytes.end()};
}

inline std::string varint(std::size_t number)
{
    std::string bytes;
    for (; number >= 0x80; number >>= 7)
        bytes += static_cast<char>(number | 0x80);
    return bytes + static_cast<char>(number);
}

inline std::string nested(int field, const std::string& bytes)
{
    return varint(field << 3 | 2) + varint(bytes.size()) + bytes;
}

inline std::string record(int step, const std::string& tag, const std::string& value)
{
    const std::string event = (step == 0 ? "" : "\x10" + varint(step)) + nested(5, nested(1, nested(1, tag) + value));
    const std::string length = bytesOf<std::uint64_t>(event.size());
    return length + bytesOf(recordChecksum(length)) + event + bytesOf(recordChecksum(event));
}

inline std::string scalar(int step, const std::string& tag, float value)
{
    return record(step, tag, "\x15" + bytesOf(value));
}

} // namespace lockstep::test::events
