#include "models/readers/formats/outputs/PythonValue.h"

#include "models/readers/json/Escapes.h"
#include "models/sources/Limits.h"
#include "models/sources/LineReader.h"

#include <algorithm>
#include <cmath>

namespace lockstep {
namespace {

using Kind = JsonValue::Kind;

// `rest` starts after the backslash.
bool takeEscape(std::string_view& rest, std::string& value)
{
    constexpr std::string_view Letters = "\\'\"abfnrtv";
    constexpr std::string_view Meanings = "\\'\"\a\b\f\n\r\t\v";
    const auto startsOctal = [&] { return !rest.empty() && rest.front() >= '0' && rest.front() <= '7'; };
    const char letter = rest.front();
    if (const std::size_t simple = Letters.find(letter); simple != std::string_view::npos) {
        value += Meanings[simple];
        rest.remove_prefix(1);
    } else if (letter == 'x' || letter == 'u' || letter == 'U') {
        rest.remove_prefix(1);
        const auto code = takeHex(rest, letter == 'x' ? 2 : letter == 'u' ? 4 : 8);
        if (!code || *code > 0x10FFFF)
            return false;
        appendEscaped(value, *code, rest);
    } else if (startsOctal()) {
        char32_t code = 0;
        for (int digits = 0; digits < 3 && startsOctal(); ++digits, rest.remove_prefix(1))
            code = code * 8 + (rest.front() - '0');
        appendEscaped(value, code, rest);
    } else {
        value += '\\';
    }
    return true;
}

bool take(std::string_view& text, char wanted)
{
    text = trimmed(text);
    const bool isThere = text.starts_with(wanted);
    text.remove_prefix(isThere ? 1 : 0);
    return isThere;
}

std::string_view takeWord(std::string_view& text)
{
    const auto endsWord = [](char c) {
        return c == ',' || c == ':' || c == '=' || c == '(' || c == ')' || c == '[' || c == ']' || c == '}';
    };
    // An object without a repr() of its own, or a member of an enumeration: <Mode.FULL: 2>.
    const std::size_t length = text.starts_with('<') ? std::min(text.find('>'), text.size() - 1) + 1
                                                     : std::ranges::find_if(text, endsWord) - text.begin();
    const std::string_view word = text.substr(0, length);
    text.remove_prefix(length);
    return trimmed(word);
}

void setFromWord(JsonValue& value, std::string_view word)
{
    if (value.takeNumber(word))
        return;
    if (word == "True" || word == "False" || word == "true" || word == "false") {
        value.kind = Kind::Boolean;
        value.text = word.size() == 4 ? "true" : "false";
    } else if (word != "None" && word != "null") {
        value.kind = Kind::String;
        value.text = word;
    }
}

bool takeValue(std::string_view& text, JsonValue& value, std::size_t depth);

bool takeItems(std::string_view& text, JsonValue& value, char closer, std::size_t depth)
{
    while (!take(text, closer)) {
        JsonValue& item = value.items.emplace_back();
        if (!takeValue(text, item, depth + 1))
            return false;
        if (take(text, closer == '}' ? ':' : '=')) {
            const bool isId = item.isNumber() && std::abs(item.number) < 1e15;
            item = {.key = isId ? std::to_string(static_cast<std::int64_t>(item.number)) : std::move(item.text)};
            if (!takeValue(text, item, depth + 1))
                return false;
        }
        if (!take(text, ',') && !text.starts_with(closer))
            return false;
    }
    return true;
}

bool takeValue(std::string_view& text, JsonValue& value, std::size_t depth)
{
    text = trimmed(text);
    if (text.empty() || depth > limit::JsonDepth)
        return false;
    if (const char first = text.front(); first == '[' || first == '(' || first == '{') {
        text.remove_prefix(1);
        value.kind = first == '{' ? Kind::Object : Kind::Array;
        return takeItems(text, value, first == '[' ? ']' : first == '(' ? ')' : '}', depth);
    }
    if (text.front() == '\'' || text.front() == '"') {
        auto literal = takePythonString(text);
        if (!literal)
            return false;
        value.kind = Kind::String;
        value.text = std::move(*literal);
        return true;
    }
    const std::string_view word = takeWord(text);
    if (!take(text, '(')) {
        setFromWord(value, word);
        return !word.empty();
    }
    value.kind = Kind::Object;
    if (!takeItems(text, value, ')', depth))
        return false;
    // np.float32(-0.5) and tensor([1, 2], device='cuda:0') only wrap their value. So does array('l', [1, 2]).
    if (!value.items.empty() && value.items.front().key.empty()) {
        JsonValue inner =
            std::move(word == "array" && value.items.front().isString() ? value.items.back() : value.items.front());
        inner.key = std::move(value.key);
        value = std::move(inner);
    }
    return true;
}

} // namespace

std::optional<std::string> takePythonString(std::string_view& text)
{
    if (!text.starts_with('\'') && !text.starts_with('"'))
        return {};
    std::string value;
    for (std::string_view rest = text.substr(1); !rest.empty() && rest.front() != '\n';) {
        const char next = rest.front();
        rest.remove_prefix(1);
        if (next == text.front()) {
            text = rest;
            return value;
        }
        if (next != '\\')
            value += next;
        else if (rest.empty() || !takeEscape(rest, value))
            break;
    }
    return {};
}

std::optional<JsonValue> takePythonValue(std::string_view& text)
{
    JsonValue value;
    return takeValue(text, value, 0) ? std::optional(std::move(value)) : std::nullopt;
}

} // namespace lockstep
