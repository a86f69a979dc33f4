#include "models/readers/formats/events/Checksum.h"

#include <array>
#include <bit>
#include <cstring>

#if defined(__x86_64__) && defined(__GNUC__)
#include <nmmintrin.h>
#define LOCKSTEP_CRC_INSTRUCTION
#endif

namespace lockstep {
namespace {

// Table n holds the effect of a byte that has n more after it, so that four are taken at once.
constexpr auto Tables = [] {
    std::array<std::array<std::uint32_t, 256>, 4> tables{};
    for (std::uint32_t byte = 0; byte < 256; ++byte) {
        std::uint32_t crc = byte;
        for (auto& table : tables) {
            for (int bit = 0; bit < 8; ++bit)
                crc = (crc >> 1) ^ ((crc & 1) != 0 ? 0x82F63B78 : 0);
            table[byte] = crc;
        }
    }
    return tables;
}();

std::uint32_t masked(std::uint32_t crc)
{
    return std::rotr(~crc, 15) + 0xA282EAD8;
}

#ifdef LOCKSTEP_CRC_INSTRUCTION
[[gnu::target("sse4.2")]] std::uint32_t checksumByInstruction(std::string_view bytes)
{
    std::uint64_t wide = 0xFFFFFFFF;
    for (std::uint64_t word = 0; bytes.size() >= sizeof word; bytes.remove_prefix(sizeof word)) {
        std::memcpy(&word, bytes.data(), sizeof word);
        wide = _mm_crc32_u64(wide, word);
    }
    auto crc = static_cast<std::uint32_t>(wide);
    for (const char byte : bytes)
        crc = _mm_crc32_u8(crc, static_cast<unsigned char>(byte));
    return masked(crc);
}
#endif

} // namespace

std::uint32_t recordChecksum(std::string_view bytes)
{
#ifdef LOCKSTEP_CRC_INSTRUCTION
    if (__builtin_cpu_supports("sse4.2"))
        return checksumByInstruction(bytes);
#endif
    return portableRecordChecksum(bytes);
}

std::uint32_t portableRecordChecksum(std::string_view bytes)
{
    std::uint32_t crc = 0xFFFFFFFF;
    const auto mixed = [&](std::size_t index) {
        return static_cast<std::uint8_t>(static_cast<std::uint8_t>(bytes[index]) ^ (crc >> (8 * index)));
    };
    for (; bytes.size() >= 4; bytes.remove_prefix(4))
        crc = Tables[3][mixed(0)] ^ Tables[2][mixed(1)] ^ Tables[1][mixed(2)] ^ Tables[0][mixed(3)];
    for (; !bytes.empty(); bytes.remove_prefix(1))
        crc = Tables[0][mixed(0)] ^ (crc >> 8);
    return masked(crc);
}

} // namespace lockstep
