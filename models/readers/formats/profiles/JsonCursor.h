#pragma once

#include <algorithm>
#include <string_view>

namespace lockstep {

/// Steps through JSON without checking more than it has to. Whatever runs into the end of the text leaves it there.
class JsonCursor {
public:
    explicit JsonCursor(std::string_view text, std::size_t at = 0)
        : m_text(text)
        , m_at(at)
    {
    }

    std::size_t place() const { return m_at; }
    void moveTo(std::size_t at) { m_at = std::min(at, m_text.size()); }
    bool isAtEnd() const { return m_at == m_text.size(); }

    /// The next character that is not blank, or NUL at the end.
    char peek()
    {
        while (!isAtEnd() && static_cast<unsigned char>(m_text[m_at]) <= ' ')
            ++m_at;
        return isAtEnd() ? '\0' : m_text[m_at];
    }

    bool take(char wanted)
    {
        const bool isNext = peek() == wanted;
        m_at += isNext ? 1 : 0;
        return isNext;
    }

    /// A string without its quotes and with its escapes left in, or a number as it is written. Nothing for a list or
    /// an object, which is passed over.
    std::string_view value()
    {
        const char first = peek();
        if (first == '"')
            return string();
        if (first == '{' || first == '[') {
            skipNested();
            return {};
        }
        const std::size_t start = m_at;
        while (!isAtEnd() && m_text[m_at] != ',' && m_text[m_at] != '}' && m_text[m_at] > '"')
            ++m_at;
        return m_text.substr(start, m_at - start);
    }

    /// Inside an object, calls `takeValue` with each key, for as long as it returns true. False for a broken object.
    template <typename TakeValue>
    bool forEachMember(TakeValue takeValue)
    {
        while (!take('}')) {
            if (peek() != '"')
                return false;
            const std::string_view key = string();
            if (!take(':'))
                return false;
            if (!takeValue(key))
                return true;
            if (!take(',') && peek() != '}')
                return false;
        }
        return true;
    }

private:
    std::string_view string()
    {
        // Most are keys, which end before a call of memchr would pay.
        constexpr std::size_t ShortBytes = 12;
        const std::size_t start = m_at + 1;
        const std::size_t soon = std::min(start + ShortBytes, m_text.size());
        std::size_t end = start;
        while (end < soon && m_text[end] != '"')
            ++end;
        if (end == soon)
            end = m_text.find('"', end);
        while (end != std::string_view::npos && m_text[end - 1] == '\\'
               && (end - m_text.find_last_not_of('\\', end - 1)) % 2 == 0)
            end = m_text.find('"', end + 1);
        m_at = end == std::string_view::npos ? m_text.size() : end + 1;
        return m_text.substr(start, end - start);
    }

    void skipNested()
    {
        for (std::size_t depth = 0; !isAtEnd();) {
            const char next = m_text[m_at];
            if (next == '"') {
                string();
                continue;
            }
            ++m_at;
            if (next == '{' || next == '[')
                ++depth;
            else if ((next == '}' || next == ']') && --depth == 0)
                return;
        }
    }

    std::string_view m_text;
    std::size_t m_at;
};

} // namespace lockstep
