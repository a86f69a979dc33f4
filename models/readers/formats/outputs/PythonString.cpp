#include "models/readers/formats/outputs/PythonString.h"

#include "models/readers/json/Escapes.h"

namespace lockstep {
namespace {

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

} // namespace lockstep
