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

} // namespace lockstep
