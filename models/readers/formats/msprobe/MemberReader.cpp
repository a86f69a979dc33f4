#include "models/readers/formats/msprobe/MemberReader.h"

#include "models/sources/Limits.h"
#include "models/sources/Streams.h"

#include <algorithm>

namespace lockstep {

MemberReader::MemberReader(ByteStream& text)
    : m_text(text)
{
}

void MemberReader::readObject(const std::function<void(const std::string&)>& onKey)
{
    if (!take('{'))
        fail();
    while (!take('}')) {
        const JsonValue key = readValue();
        if (!key.isString() || !take(':'))
            fail();
        onKey(key.text);
        if (!take(',') && !rest().starts_with('}'))
            fail();
    }
}

JsonValue MemberReader::readValue()
{
    for (;;) {
        const std::string_view start = rest();
        if (start.empty())
            fail();
        const Position line = m_parser->position();
        JsonValue value = m_parser->next();
        const auto error = m_parser->error();
        if (!error)
            return value;
        // The value may only be longer than what has been read.
        if (start.size() > limit::RowBytes || !readMore(start, line))
            throw SyntaxError{error->position.line, error->isCutOff};
    }
}

void MemberReader::expectEnd()
{
    if (!rest().empty())
        fail();
}

std::string_view MemberReader::rest()
{
    while (m_parser->rest().empty() && readMore({}, m_parser->position())) {}
    return m_parser->rest();
}

bool MemberReader::take(char token)
{
    const std::string_view text = rest();
    if (text.starts_with(token))
        m_parser->skipTo(text.substr(1));
    return text.starts_with(token);
}

bool MemberReader::readMore(std::string_view kept, Position line)
{
    std::string text(kept);
    if (appendUpTo(m_text, text, std::max<std::size_t>(kept.size(), limit::Mebibyte / 2)) == 0)
        return false;
    m_buffer = std::move(text);
    m_parser.emplace(m_buffer, line);
    return true;
}

void MemberReader::fail()
{
    const bool isCutOff = rest().empty();
    throw SyntaxError{m_parser->position().line, isCutOff};
}

} // namespace lockstep
