#pragma once

#include "models/run/Source.h"
#include "models/sources/ByteStream.h"

#include <optional>
#include <string_view>

namespace lockstep {

struct SourceLine {
    std::string_view text; ///< without its line end; valid until the next line is read
    Position position;
    bool isEnded = true; ///< false for a last line without a line end
};

/// Splits text at LF, CRLF and bare CR. Lines are numbered at LF only, as `grep -n` does.
class LineReader {
public:
    explicit LineReader(ByteStream& text);

    /// Throws ReadError for a line above limit::RowBytes.
    std::optional<SourceLine> next();

private:
    bool refill();

    ByteStream& m_text;
    std::string m_buffer;
    std::size_t m_start = 0;
    std::size_t m_end = 0;
    std::uint64_t m_bufferOffset = 0;
    std::uint32_t m_line = 1;
    bool m_hasReturns = false;
    bool m_afterReturn = false;
};

std::string_view trimmed(std::string_view text);

} // namespace lockstep
