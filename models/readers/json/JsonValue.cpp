#include "models/readers/json/JsonValue.h"

#include "models/readers/json/Escapes.h"
#include "models/readers/records/Numbers.h"
#include "models/sources/Files.h"
#include "models/sources/Limits.h"

#include <algorithm>
#include <cmath>

namespace lockstep {
namespace {

std::string unescaped(std::string_view text)
{
    constexpr std::string_view Letters = "bfnrt";
    constexpr std::string_view Controls = "\b\f\n\r\t";
    std::string result;
    for (std::size_t slash = text.find('\\'); slash != std::string_view::npos; slash = text.find('\\')) {
        result += text.substr(0, slash);
        const char letter = text[slash + 1];
        text.remove_prefix(slash + 2);
        if (const auto code = letter == 'u' ? takeHex(text, 4) : std::nullopt) {
            appendEscaped(result, *code, text);
        } else {
            const std::size_t control = Letters.find(letter);
            result += control == std::string_view::npos ? letter : Controls[control];
        }
    }
    return result += text;
}

} // namespace

const JsonValue& JsonValue::operator[](std::string_view name) const
{
    static const JsonValue null;
    const auto found = std::ranges::find(items, name, &JsonValue::key);
    return found == items.end() ? null : *found;
}

std::vector<std::string> JsonValue::texts() const
{
    std::vector<std::string> all(items.size());
    std::ranges::transform(items, all.begin(), &JsonValue::text);
    return all;
}

bool JsonValue::takeNumber(std::string_view word)
{
    const auto parsed = plainNumber(word);
    if (!parsed)
        return false;
    kind = Kind::Number;
    number = *parsed;
    // Neighbouring ids of 19 digits round to one double.
    if (std::abs(number) >= 0x1p53 && word.find_first_not_of("-.0123456789") == std::string_view::npos)
        text = word;
    return true;
}

std::optional<double> JsonValue::asNumber() const
{
    return isNumber() ? number : isString() ? plainNumber(text) : std::nullopt;
}

JsonParser::JsonParser(std::string_view text, Position start)
    : m_text(text)
    , m_start(start)
    , m_line(start.line)
{
}

JsonValue JsonParser::next()
{
    JsonValue value;
    m_valueCount = 0;
    parseValue(value, 0);
    return value;
}

std::string_view JsonParser::rest()
{
    for (; m_index < m_text.size() && static_cast<unsigned char>(m_text[m_index]) <= ' '; ++m_index) {
        if (m_text[m_index] == '\n') {
            ++m_line;
            m_lineStart = m_index + 1;
        }
    }
    return m_text.substr(m_index);
}

bool JsonParser::parseValue(JsonValue& value, std::size_t depth)
{
    if (depth > limit::JsonDepth)
        throw ReadRefused(Message("limit/json-depth").with("most", limit::JsonDepth).with("line", m_line));
    if (++m_valueCount > limit::JsonValues)
        throw ReadRefused(Message("limit/json-values").with("most", limit::JsonValues));
    if (rest().empty())
        return fail();
    value.position = position();
    const char first = m_text[m_index];
    if (first == '{' || first == '[') {
        ++m_index;
        value.kind = first == '{' ? JsonValue::Kind::Object : JsonValue::Kind::Array;
        return parseItems(value, depth + 1);
    }
    if (first != '"')
        return parseWord(value);
    value.kind = JsonValue::Kind::String;
    return parseString(value.text);
}

bool JsonParser::parseItems(JsonValue& value, std::size_t depth)
{
    const char closer = value.isObject() ? '}' : ']';
    while (!take(closer)) {
        JsonValue& item = value.items.emplace_back();
        const bool hasKey = !value.isObject() || (parseString(item.key) && (take(':') || fail()));
        if (!hasKey || !parseValue(item, depth)) {
            if (item.items.empty())
                value.items.pop_back();
            return false;
        }
        if (!take(',') && !rest().starts_with(closer))
            return fail();
    }
    return true;
}

bool JsonParser::parseString(std::string& text)
{
    if (!take('"'))
        return fail();
    const std::size_t start = m_index;
    bool hasEscapes = false;
    for (; m_index < m_text.size() && m_text[m_index] != '"' && m_text[m_index] != '\n'; ++m_index) {
        if (m_text[m_index] == '\\' && m_index + 1 < m_text.size()) {
            hasEscapes = true;
            ++m_index;
        }
    }
    if (m_index == m_text.size() || m_text[m_index] != '"')
        return fail();
    const std::string_view written = m_text.substr(start, m_index++ - start);
    text = hasEscapes ? unescaped(written) : std::string(written);
    return true;
}

bool JsonParser::parseWord(JsonValue& value)
{
    const std::size_t start = m_index;
    const auto endsWord = [](char c) {
        return c == ',' || c == ']' || c == '}' || static_cast<unsigned char>(c) <= ' ';
    };
    while (m_index < m_text.size() && !endsWord(m_text[m_index]))
        ++m_index;
    // Digits at the very end may be only the first of a number.
    if (m_index == m_text.size())
        return fail();
    const std::string_view word = m_text.substr(start, m_index - start);
    if (value.takeNumber(word))
        return true;
    if (word == "true" || word == "false") {
        value.kind = JsonValue::Kind::Boolean;
        value.text = word;
    } else if (word != "null") {
        m_index = start;
        return fail();
    }
    return true;
}

bool JsonParser::take(char wanted)
{
    const bool isThere = rest().starts_with(wanted);
    m_index += isThere ? 1 : 0;
    return isThere;
}

bool JsonParser::fail()
{
    const Position where = position();
    m_error = Error{where, rest().empty()};
    return false;
}

Position JsonParser::position() const
{
    return {m_start.offset + m_lineStart, m_line};
}

JsonValue bundledJson(const char* resource)
{
    const std::string text = readAll(*openFile({.path = resource}, nullptr), limit::DocumentBytes);
    return JsonParser(text).next();
}

} // namespace lockstep
