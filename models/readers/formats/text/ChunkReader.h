#pragma once

#include "models/run/BlockAllocator.h"
#include "models/sources/ByteStream.h"

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace lockstep {

inline constexpr std::size_t MaxLineBytes = std::size_t{1} << 20;

/// Whole lines, which can be scanned without knowing those before.
struct Chunk {
    std::string_view text;
    std::uint64_t offset = 0;
};

using ChunkBuffer = std::vector<char, BlockAllocator<char>>;

/// Where the rest of `line` starts in `next`, if a launcher cut the line in two.
std::optional<std::size_t> continuationOf(std::string_view line, std::string_view next);

/// Cuts a stream into chunks, never between the halves of a cut line.
class ChunkReader {
public:
    /// If the text may grow, its last line is held back from the chunks.
    ChunkReader(std::size_t chunkBytes, bool mayGrow);

    /// The stream continues the one before it.
    void attach(ByteStream& stream);
    Chunk heldBack() const { return {m_carry, m_offset}; }

    /// The chunk points into `buffer`. After a read error, it gives what came before, and then ends.
    std::optional<Chunk> next(ChunkBuffer& buffer);
    bool atEnd() const { return m_atEnd; }
    const std::optional<Message>& error() const { return m_error; }

private:
    std::size_t fill(ChunkBuffer& buffer, std::size_t size);

    ByteStream* m_stream = nullptr;
    std::size_t m_chunkBytes;
    bool m_mayGrow;
    std::string m_carry;
    std::uint64_t m_offset = 0;
    bool m_inOverlongLine = false;
    bool m_atEnd = false;
    std::optional<Message> m_error;
};

} // namespace lockstep
