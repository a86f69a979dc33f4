#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace lockstep {

/// Takes exactly `digits` hexadecimal digits, at most 8, from the start of the text.
std::optional<char32_t> takeHex(std::string_view& text, std::size_t digits);

/// Appends an escape's code point as UTF-8. A high surrogate takes its partner's `\uXXXX` from the start of `rest`.
/// A lone surrogate becomes a private-use character of its own, so that unequal texts stay unequal.
void appendEscaped(std::string& utf8, char32_t code, std::string_view& rest);

/// The value of what stands between the quotes of a JSON string.
std::string jsonString(std::string_view text);

} // namespace lockstep
