#pragma once

#include <algorithm>
#include <string>
#include <string_view>

// For the bytes of UTF-8. Unlike <cctype>, these ignore the locale and take any char.
namespace lockstep {

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

constexpr bool isLower(char c)
{
    return c >= 'a' && c <= 'z';
}

constexpr bool isUpper(char c)
{
    return c >= 'A' && c <= 'Z';
}

constexpr bool isLetter(char c)
{
    return isLower(c) || isUpper(c);
}

constexpr bool isAlphanumeric(char c)
{
    return isDigit(c) || isLetter(c);
}

constexpr bool isBeyondAscii(char c)
{
    return (c & 0x80) != 0;
}

constexpr bool continuesCharacter(char c)
{
    return (c & 0xC0) == 0x80;
}

constexpr char toLower(char c)
{
    return isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}

inline std::string lowered(std::string text)
{
    std::ranges::transform(text, text.begin(), toLower);
    return text;
}

/// The whole characters that fit in `mostBytes`.
constexpr std::string_view leadingCharacters(std::string_view text, std::size_t mostBytes)
{
    while (mostBytes > 0 && mostBytes < text.size() && continuesCharacter(text[mostBytes]))
        --mostBytes;
    return text.substr(0, mostBytes);
}

} // namespace lockstep
