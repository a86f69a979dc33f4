#pragma once

#include "models/sources/ByteStream.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace lockstep {

inline constexpr std::size_t MaxLineBytes = std::size_t{1} << 20;

/// Whole lines, which can be scanned without knowing those before.
struct Chunk {
    std::string_view text;
    std::uint64_t offset = 0;
    bool endsText = false;
};

/// Where the rest of `line` starts in `next`, if a launcher cut the line in two.
std::optional<std::size_t> continuationOf(std::string_view line, std::string_view next);

/// Cuts a stream into chunks, never between the halves of a cut line.
class ChunkReader {
public:
    ChunkReader(ByteStream& stream, std::size_t chunkBytes);

    /// The chunk points into `buffer`. After a read error, it gives what came before, and then ends.
    std::optional<Chunk> next(std::string& buffer);
    bool atEnd() const { return m_atEnd; }
    const std::optional<Message>& error() const { return m_error; }

private:
    std::size_t fill(std::string& buffer, std::size_t size);

    ByteStream& m_stream;
    std::size_t m_chunkBytes;
    std::string m_carry;
    std::uint64_t m_offset = 0;
    bool m_inOverlongLine = false;
    bool m_atEnd = false;
    std::optional<Message> m_error;
};

} // namespace lockstep
