#include "models/readers/formats/text/ChatterCache.h"

#include "models/readers/formats/text/Numbers.h"

#include <QtEndian>

#include <array>
#include <bit>

namespace lockstep {
namespace {

constexpr std::size_t MostChatterBytes = std::size_t{8} << 20;
constexpr std::size_t BytesPerEntry = 48;
constexpr std::uint64_t EachByte = 0x0101010101010101;

/// The top bit of each byte that is from `first` to `last`.
std::uint64_t bytesWithin(std::uint64_t word, unsigned char first, unsigned char last)
{
    const std::uint64_t low = word & (EachByte * 0x7F);
    return (low + EachByte * (0x80 - first)) & ~(low + EachByte * (0x7F - last)) & ~word & (EachByte * 0x80);
}

/// Eight bytes, with zeros for those beyond the end.
std::uint64_t wordAt(std::string_view line, std::size_t at)
{
    if (at + 8 <= line.size())
        return qFromLittleEndian<std::uint64_t>(line.data() + at);
    std::array<char, 8> bytes{};
    line.copy(bytes.data(), bytes.size(), at);
    return qFromLittleEndian<std::uint64_t>(bytes.data());
}

/// A hash of the line without its numbers, ids and addresses: each digit, and the hexadecimal digits that follow it.
std::uint64_t hashOfWording(std::string_view line)
{
    std::uint64_t hash = 0;
    // A word is spread before it meets the hash, so that each step waits for one multiplication only.
    const auto mix = [&hash](std::uint64_t word) {
        word = (word ^ (word >> 32U)) * 0x9E3779B97F4A7C15;
        hash = (std::rotl(hash, 29) ^ word ^ (word >> 32U)) * 0xD6E8FEB86659FD93;
    };
    for (std::size_t at = 0; at < line.size();) {
        const std::uint64_t word = wordAt(line, at);
        const std::uint64_t digits = bytesWithin(word, '0', '9');
        if (digits == 0) {
            mix(word);
            at += 8;
            continue;
        }
        const std::size_t start = at + std::countr_zero(digits) / 8;
        const std::size_t lead = 8 * (start - at);
        at = start;
        for (int run = 8; run == 8; at += run) {
            const std::uint64_t next = wordAt(line, at);
            run =
                std::countr_zero(~(bytesWithin(next, '0', '9') | bytesWithin(next, 'a', 'f')) & (EachByte * 0x80)) / 8;
        }
        // Whether it is a time of day depends on how many digits stand at a colon.
        const bool mayBeClock = at < line.size() && line[at] == ':' && at - start <= 2;
        mix((word & ((std::uint64_t{1} << lead) - 1)) | (std::uint64_t{mayBeClock ? at - start : 3} << lead));
        // The digits of a name such as fp16 are a part of it.
        if (at - start <= 2 && start > 0 && isLetter(line[start - 1]))
            mix(static_cast<std::uint64_t>(line[start]) << 8U | static_cast<std::uint64_t>(line[at - 1]));
    }
    return hash;
}

} // namespace

const std::vector<Note>* ChatterCache::find(std::string_view line) const
{
    static const std::vector<Note> none;
    if (m_silentWordings.contains(hashOfWording(line)))
        return &none;
    const auto found = m_notedLines.constFind(std::hash<std::string_view>()(line));
    return found != m_notedLines.cend() && found->text == line ? &found->notes : nullptr;
}

void ChatterCache::addSilent(std::string_view line)
{
    makeRoom(BytesPerEntry);
    m_silentWordings.insert(hashOfWording(line));
}

void ChatterCache::addNotes(std::string_view line, std::span<const Note> notes)
{
    makeRoom(BytesPerEntry + 2 * line.size() + notes.size_bytes());
    m_notedLines[std::hash<std::string_view>()(line)] = {std::string(line), {notes.begin(), notes.end()}};
}

void ChatterCache::makeRoom(std::size_t bytes)
{
    if (m_bytes > MostChatterBytes)
        *this = {};
    m_bytes += bytes;
}

} // namespace lockstep
