#include "models/sources/LineReader.h"

#include "models/sources/Limits.h"

namespace lockstep {
namespace {

// A CR at the very end may be half of a CRLF.
std::size_t lengthOfWholeLines(std::string_view text, std::size_t searched)
{
    for (std::size_t end = text.size(); end > 0 && end >= searched; --end) {
        if (text[end - 1] == '\n' || (text[end - 1] == '\r' && end < text.size()))
            return end;
    }
    return 0;
}

} // namespace

void LinePiece::throwIfOverlong(std::uint32_t line) const
{
    if (isOverlong)
        throw ReadError(Message("limit/row").with("line", line).with("mib", limit::RowBytes / limit::Mebibyte));
}

PieceReader::PieceReader(ByteStream& text, std::size_t pieceBytes)
    : m_text(text)
    , m_pieceBytes(pieceBytes)
{
}

bool PieceReader::next(LinePiece& piece)
{
    std::string& buffer = piece.buffer;
    std::size_t size = m_carry.size();
    std::size_t whole = 0;
    buffer.replace(0, size, m_carry);
    while (whole == 0 && !m_isAtEnd) {
        if (size >= limit::RowBytes) {
            piece = {.isOverlong = true};
            m_carry.clear();
            m_isAtEnd = true;
            return true;
        }
        buffer.resize(std::max(buffer.size(), size + m_pieceBytes + LinePiece::Padding));
        const std::size_t count = m_text.read({buffer.data() + size, m_pieceBytes});
        m_isAtEnd = count == 0;
        whole = m_isAtEnd ? size : lengthOfWholeLines({buffer.data(), size + count}, size);
        size += count;
    }
    m_carry.assign(buffer, whole, size - whole);
    piece.text = {buffer.data(), whole};
    return whole > 0;
}

SourceLine takeLine(std::string_view& text, Position& position)
{
    // A window at a time, so that a text with only one kind of line end is not searched to its end for the other.
    constexpr std::size_t WindowBytes = 512;
    std::size_t length = 0;
    for (std::size_t passed = WindowBytes; passed == WindowBytes; length += passed) {
        std::string_view window = text.substr(length, WindowBytes);
        window = window.substr(0, window.find('\n'));
        passed = std::min(window.find('\r'), window.size());
    }
    const SourceLine line{text.substr(0, length), position, length < text.size()};
    const std::string_view end = text.substr(length, text.substr(length).starts_with("\r\n") ? 2 : 1);
    text.remove_prefix(length + end.size());
    position.offset += length + end.size();
    position.line += end.ends_with('\n') ? 1 : 0;
    return line;
}

std::vector<SourceLine> splitLines(std::string_view text)
{
    std::vector<SourceLine> lines;
    for (Position position{.line = 1}; !text.empty();)
        lines.push_back(takeLine(text, position));
    return lines;
}

LineReader::LineReader(ByteStream& text)
    : m_pieces(text, std::size_t{1} << 16)
{
}

std::optional<SourceLine> LineReader::next()
{
    if (m_rest.empty()) {
        if (!m_pieces.next(m_piece))
            return std::nullopt;
        m_piece.throwIfOverlong(m_position.line);
        m_rest = m_piece.text;
    }
    return takeLine(m_rest, m_position);
}

std::string_view trimmed(std::string_view text)
{
    const auto isSpace = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

} // namespace lockstep
