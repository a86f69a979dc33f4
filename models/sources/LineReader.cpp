#include "models/sources/LineReader.h"

#include "models/sources/Limits.h"

namespace lockstep {

LineReader::LineReader(ByteStream& text)
    : m_text(text)
    , m_buffer(std::size_t{1} << 17, 0)
{
}

std::optional<SourceLine> LineReader::next()
{
    if (m_afterReturn && (m_start < m_end || refill()) && m_buffer[m_start] == '\n') {
        ++m_start;
        ++m_line;
    }
    m_afterReturn = false;
    std::size_t length = 0;
    do {
        const std::string_view fresh(m_buffer.data() + m_start + length, m_end - m_start - length);
        const std::size_t found =
            m_hasReturns ? std::ranges::find_if(fresh, [](char c) { return c == '\n' || c == '\r'; }) - fresh.begin()
                         : fresh.find('\n');
        length += std::min(found, fresh.size());
    } while (m_start + length == m_end && refill());

    const SourceLine line{
        {m_buffer.data() + m_start, length}, {m_bufferOffset + m_start, m_line}, m_start + length < m_end};
    m_start += length;
    if (!line.isEnded)
        return length > 0 ? std::optional(line) : std::nullopt;
    m_afterReturn = m_buffer[m_start++] == '\r';
    m_line += m_afterReturn ? 0 : 1;
    return line;
}

bool LineReader::refill()
{
    if (m_start > 0) {
        std::copy(m_buffer.data() + m_start, m_buffer.data() + m_end, m_buffer.data());
        m_bufferOffset += m_start;
        m_end -= m_start;
        m_start = 0;
    }
    if (m_end == m_buffer.size()) {
        if (m_end >= limit::RowBytes)
            throw ReadError(Message("limit/row").with("line", m_line).with("mib", limit::RowBytes / limit::Mebibyte));
        m_buffer.resize(m_end * 2);
    }
    const std::size_t count = m_text.read(std::span(m_buffer).subspan(m_end));
    m_hasReturns = std::string_view(m_buffer).substr(m_end, count).find('\r') != std::string_view::npos;
    m_end += count;
    return count > 0;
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
