#include "models/readers/events/Checksum.h"

#include <array>
#include <bit>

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

} // namespace

std::uint32_t recordChecksum(std::string_view bytes)
{
    std::uint32_t crc = 0xFFFFFFFF;
    const auto mixed = [&](std::size_t index) {
        return static_cast<std::uint8_t>(static_cast<std::uint8_t>(bytes[index]) ^ (crc >> (8 * index)));
    };
    for (; bytes.size() >= 4; bytes.remove_prefix(4))
        crc = Tables[3][mixed(0)] ^ Tables[2][mixed(1)] ^ Tables[1][mixed(2)] ^ Tables[0][mixed(3)];
    for (; !bytes.empty(); bytes.remove_prefix(1))
        crc = Tables[0][mixed(0)] ^ (crc >> 8);
    return std::rotr(~crc, 15) + 0xA282EAD8;
}

} // namespace lockstep
