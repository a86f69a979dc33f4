#pragma once

#include "models/sources/LineReader.h"

#include <vector>

namespace lockstep {

/// The rows of a piece that need no care, read into columns. Such a row is one line with a cell for each column, and
/// its numbers are in C's notation. All other rows lie between the stretches.
class RegularRows {
public:
    enum class Use : std::uint8_t { Unread, Number, Label };

    /// Rows that follow each other, and have the same labels and the same cells empty.
    struct Stretch {
        std::size_t firstRow = 0;
        std::size_t endRow = 0;
        std::size_t endOffset = 0; ///< in the piece
    };

    void scan(const LinePiece& piece, std::span<const Use> uses, char delimiter);

    std::span<const Stretch> stretches() const { return m_stretches; }
    std::size_t offsetOf(std::size_t row) const { return m_offsets[row]; }
    /// They mean nothing where the cells are empty.
    std::span<const double> numbers(std::size_t column, const Stretch& rows) const
    {
        return std::span(m_numbers).subspan(column * m_mostRows + rows.firstRow, rows.endRow - rows.firstRow);
    }

private:
    std::vector<Stretch> m_stretches;
    std::vector<std::uint32_t> m_offsets;
    std::vector<double> m_numbers;
    std::size_t m_mostRows = 0;
};

} // namespace lockstep
