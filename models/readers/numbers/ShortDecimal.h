#pragma once

#include <array>
#include <cstdint>

// Nearly every logged number has so few digits that one multiplication or division gives the nearest double.
// This is only for readers that have found the digits already, where it takes 4 ns a number and fast_float takes 10.
// Where the digits must be searched for, fast_float is as fast or faster.
namespace lockstep {

inline constexpr int ExactDigits = 15;
inline constexpr std::array<double, 23> PowersOfTen{1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                    1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                                    1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

constexpr bool isShortDecimal(int digits, int exponent)
{
    constexpr int Powers = PowersOfTen.size();
    return digits <= ExactDigits && exponent < Powers && exponent > -Powers;
}

/// mantissa x 10^exponent, correctly rounded if isShortDecimal().
constexpr double shortDecimal(std::uint64_t mantissa, int exponent)
{
    const auto whole = static_cast<double>(static_cast<std::int64_t>(mantissa));
    return exponent < 0 ? whole / PowersOfTen[-exponent] : whole * PowersOfTen[exponent];
}

/// The number whose eight digits, 0 to 9, are the word's bytes. The lowest byte is the first digit.
constexpr std::uint64_t eightDigits(std::uint64_t word)
{
    word = (word * (1 + (10U << 8U)) >> 8U) & 0x00FF00FF00FF00FF;
    word = (word * (1 + (100U << 16U)) >> 16U) & 0x0000FFFF0000FFFF;
    return word * (1 + (std::uint64_t{10000} << 32U)) >> 32U;
}

} // namespace lockstep
