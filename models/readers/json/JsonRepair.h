#pragma once

#include <string>
#include <string_view>

namespace lockstep {

constexpr bool isJsonBlank(char c)
{
    return static_cast<unsigned char>(c) <= ' ';
}

/// Whether a bare word, such as a number, ends in front of this.
constexpr bool endsJsonWord(char c)
{
    return c == ',' || c == ']' || c == '}' || isJsonBlank(c);
}

struct JsonRepair {
    std::size_t kept = 0; ///< so much of the text is in the outline
    std::size_t end = 0; ///< of the value, or where it breaks off
    bool isWhole = false;
};

/// Appends an outline of the text's first value that simdjson accepts, although the value may be cut off, be followed
/// by other text, or have control characters and commas too many. Each token keeps its place and length, but strings
/// and words are blanked, so they must be read from the text.
JsonRepair appendRepaired(std::string_view text, std::string& outline);

} // namespace lockstep
