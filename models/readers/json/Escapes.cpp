#include "models/readers/json/Escapes.h"

#include <charconv>
#include <cstdint>

namespace lockstep {

std::optional<char32_t> takeHex(std::string_view& text, std::size_t digits)
{
    std::uint32_t code = 0;
    const char* const begin = text.data();
    if (text.size() < digits || std::from_chars(begin, begin + digits, code, 16).ptr != begin + digits)
        return {};
    text.remove_prefix(digits);
    return code;
}

void appendEscaped(std::string& utf8, char32_t code, std::string_view& rest)
{
    if (code >= 0xD800 && code < 0xDC00 && rest.starts_with("\\u")) {
        std::string_view after = rest.substr(2);
        if (const auto low = takeHex(after, 4); low && *low >= 0xDC00 && *low < 0xE000) {
            code = 0x10000 + ((code - 0xD800) << 10) + (*low - 0xDC00);
            rest = after;
        }
    }
    if (code >= 0xD800 && code < 0xE000)
        code += 0xF0000;
    const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    utf8 += static_cast<char>(more == 0 ? code : (0xFF80U >> more) | (code >> (6 * more)));
    for (int part = more - 1; part >= 0; --part)
        utf8 += static_cast<char>(0x80 | ((code >> (6 * part)) & 0x3F));
}

std::string jsonString(std::string_view text)
{
    constexpr std::string_view Letters = "bfnrt";
    constexpr std::string_view Controls = "\b\f\n\r\t";
    if (text.find('\\') == std::string_view::npos)
        return std::string(text);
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

} // namespace lockstep
