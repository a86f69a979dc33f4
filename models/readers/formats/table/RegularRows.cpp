#include "models/readers/formats/table/RegularRows.h"

#include "models/readers/formats/table/DecimalCell.h"
#include "models/readers/numbers/Numbers.h"

#include <fast_float/fast_float.h>

#include <utility>

namespace lockstep {
namespace {

using Use = RegularRows::Use;

/// Reads rows that end in a line feed.
class RowScanner {
public:
    /// Each column's numbers are `stride` after those of the one before.
    RowScanner(std::span<const Use> uses, char delimiter, double* numbers, std::size_t stride, const char* end)
        : m_delimiter(delimiter)
        , m_end(end)
    {
        for (const Use use : uses)
            m_cells.push_back({.use = use, .end = delimiter, .numbers = numbers + m_cells.size() * stride});
        m_cells.back().end = '\n';
    }

    /// The start of the next row, or null if this one is not regular.
    const char* scan(const char* at, std::size_t row)
    {
        m_differs = false;
        if (*at == '#' || *at == '`')
            return nullptr;
        for (Cell& cell : m_cells) {
            double& value = cell.numbers[row];
            const char* const end = cell.hadNumber ? cell.decimal.takeExpected(at, value) : nullptr;
            at = end && *end == cell.end ? end + 1 : scanCell(at, cell, value);
            if (!at)
                return nullptr;
        }
        return m_numberCount > 0 ? at : nullptr;
    }

    /// Whether the row had other labels or empty cells than the one before it.
    bool differs() const { return m_differs; }

private:
    struct Cell {
        Use use = Use::Unread;
        char end = 0;
        double* numbers = nullptr;
        DecimalCell decimal;
        bool hadNumber = false;
        std::string_view label;
    };

    bool endsCell(char c) const { return c == m_delimiter || c == '\n' || c == '\r'; }

    // Returns the start of the next cell or row.
    [[gnu::noinline]] const char* scanCell(const char* start, Cell& cell, double& value)
    {
        const char* end = cell.use == Use::Number ? fast_float::from_chars(start, m_end, value).ptr : start;
        if (end > start && endsCell(*end)) {
            cell.decimal.expect({start, end});
            noteNumber(cell, true);
        } else {
            for (end = start; !endsCell(*end);)
                ++end;
            if (!readText({start, end}, cell, value))
                return nullptr;
        }
        end += cell.end == '\n' && *end == '\r' ? 1 : 0;
        return *end == cell.end ? end + 1 : nullptr;
    }

    bool readText(std::string_view text, Cell& cell, double& value)
    {
        while (text.starts_with(' '))
            text.remove_prefix(1);
        while (text.ends_with(' '))
            text.remove_suffix(1);
        // Between blanks there is no empty cell, and a tab parts cells too.
        if (m_delimiter == ' ' && (text.empty() || text.find('\t') != std::string_view::npos))
            return false;
        if (text.size() >= 2 && text.starts_with('"') && text.ends_with('"'))
            text = text.substr(1, text.size() - 2);
        if (text.find('"') != std::string_view::npos)
            return false;
        if (cell.use == Use::Label)
            m_differs = std::exchange(cell.label, text) != text || m_differs;
        if (cell.use != Use::Number)
            return true;
        const auto number = text.empty() ? std::nullopt : plainNumber(text);
        value = number.value_or(0);
        noteNumber(cell, number.has_value());
        return number || text.empty();
    }

    void noteNumber(Cell& cell, bool hasNumber)
    {
        if (std::exchange(cell.hadNumber, hasNumber) != hasNumber) {
            m_differs = true;
            m_numberCount += hasNumber ? 1 : -1;
        }
    }

    char m_delimiter;
    const char* m_end; ///< of all rows
    std::vector<Cell> m_cells;
    int m_numberCount = 0;
    bool m_differs = false;
};

} // namespace

void RegularRows::scan(const LinePiece& piece, std::span<const Use> uses, char delimiter)
{
    constexpr std::size_t FewestRows = 8;
    constexpr std::size_t MostBytes = std::size_t{1} << 22; // bounds the memory where one line is huge
    m_stretches.clear();
    const std::string_view text = piece.text.substr(0, piece.text.rfind('\n') + 1);
    if (uses.empty() || text.size() > MostBytes)
        return;
    // A row has a byte for each column, and at least one more.
    m_mostRows = text.size() / (uses.size() + 1) + 1;
    m_offsets.resize(std::max(m_offsets.size(), m_mostRows));
    m_numbers.resize(std::max(m_numbers.size(), m_mostRows * uses.size()));

    RowScanner scanner(uses, delimiter, m_numbers.data(), m_mostRows, text.data() + text.size());
    std::size_t firstRow = 0;
    std::size_t row = 0;
    const auto endStretch = [&](std::size_t offset) {
        if (row - firstRow >= FewestRows)
            m_stretches.push_back({firstRow, row, offset});
        firstRow = row;
    };
    for (std::size_t offset = 0; offset < text.size();) {
        const char* const next = scanner.scan(text.data() + offset, row);
        if (!next || scanner.differs())
            endStretch(offset);
        if (next)
            m_offsets[row++] = static_cast<std::uint32_t>(offset);
        offset = next ? next - text.data() : text.find('\n', offset) + 1;
    }
    endStretch(text.size());
}

} // namespace lockstep
