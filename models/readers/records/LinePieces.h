#pragma once

#include "models/sources/LineReader.h"

namespace lockstep {

/// Whole lines of a text; only the last piece may lack a line end.
struct LinePiece {
    /// So many bytes after the text may be looked at.
    static constexpr std::size_t Padding = 16;

    std::string buffer;
    std::string_view text;
    bool isOverlong = false; ///< it stands for a line above limit::RowBytes, and has no text

    /// `line` is the piece's first.
    void throwIfOverlong(std::uint32_t line) const;
};

/// Cuts a text into pieces at line ends.
class PieceReader {
public:
    PieceReader(ByteStream& text, std::size_t pieceBytes);

    bool next(LinePiece& piece);

private:
    ByteStream& m_text;
    std::size_t m_pieceBytes;
    std::string m_carry;
    bool m_isAtEnd = false;
};

/// Removes the first line from `text`, which is at `position`, and moves that on. It counts as LineReader does.
SourceLine takeLine(std::string_view& text, Position& position);

} // namespace lockstep
