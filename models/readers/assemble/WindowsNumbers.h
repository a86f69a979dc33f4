#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <string_view>

namespace lockstep {

struct NonFinite {
    double value = 0;
    std::size_t length = 0;
};

/// What Microsoft's C library prints for NaN and infinity, at the start of a text without a sign: `1.#QNAN`, `1.#IND`,
/// `1.#INF`, and their padded and rounded forms such as `1.#INF00e+000` and `1.#R`.
inline std::optional<NonFinite> windowsNonFinite(std::string_view text)
{
    constexpr std::string_view Lead = "1.#";
    if (!text.starts_with(Lead))
        return std::nullopt;
    const auto endOf = [text](std::string_view characters, std::size_t from) {
        return std::min(text.find_first_not_of(characters, from), text.size());
    };
    const std::size_t letters = endOf("ADFIJNOQRST", Lead.size());
    if (letters == Lead.size())
        return std::nullopt;
    std::size_t length = endOf("0", letters);
    if (const std::string_view exponent = text.substr(length, 2); exponent == "e+" || exponent == "E+")
        length = endOf("0", length + 2);
    using Limits = std::numeric_limits<double>;
    return NonFinite{text.starts_with("1.#INF") ? Limits::infinity() : Limits::quiet_NaN(), length};
}

} // namespace lockstep
