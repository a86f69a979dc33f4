#pragma once

#include <optional>
#include <string_view>

// Numbers that stand by themselves, in a cell or a JSON value. fast_float reads the digits; the rest is here.
namespace lockstep {

enum class DecimalMark { Point, Comma };

struct Quantity {
    double value = 0;
    std::string_view unit; ///< such as `ms` or `%`; a part of the text
};

struct NonFinite {
    double value = 0;
    std::size_t length = 0;
};

/// What Microsoft's C library prints for NaN and infinity, at the start of a text without a sign: `1.#QNAN`, `1.#IND`,
/// `1.#INF`, and their padded and rounded forms such as `1.#INF00e+000` and `1.#R`.
std::optional<NonFinite> windowsNonFinite(std::string_view text);

/// The whole text as a number in C's notation, or `nan` or `inf`.
std::optional<double> plainNumber(std::string_view text);

/// A number as people and spreadsheets write it: `1,024.5`, `1 024,5`, `+3`, `12 ms`, `tensor(0.5)`.
std::optional<Quantity> writtenNumber(std::string_view text, DecimalMark mark = DecimalMark::Point);

/// A time or an amount of memory in another unit of its kind: slow steps may be printed in s, and the rest in ms.
std::optional<double> inUnit(const Quantity& quantity, std::string_view unit);

/// The 10 of `10/400`.
std::optional<double> counterOf(std::string_view text);

/// The decimal mark that the number proves. `1,234` and `1.234` prove none.
std::optional<DecimalMark> provenMark(std::string_view text);

/// True for the ways of writing "no value", such as `NA` and `-`. NaN is a value.
bool meansAbsent(std::string_view text);

} // namespace lockstep
