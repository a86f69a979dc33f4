#include "models/readers/formats/table/DecimalCell.h"

#include "models/readers/records/Numbers.h"

#include <bit>

namespace lockstep {

// Appends the digits at `at` to `number`, which overflows if they are too many, and returns their end.
inline const char* DecimalCell::takeDigits(const char* at, std::uint64_t& number)
{
    static constexpr std::array<std::uint64_t, 8> Scales{1, 10, 100, 1000, 10'000, 100'000, 1'000'000, 10'000'000};
    for (;; at += 8) {
        const std::uint64_t digits = digitsAt(at);
        const std::uint64_t others = nonDigitsIn(digits);
        if (others != 0) {
            const unsigned count = static_cast<unsigned>(std::countr_zero(others)) / 8;
            if (count == 1)
                number = number * 10 + (digits & 0xFF);
            else if (count > 1)
                number = number * Scales[count] + eightDigits(digits << (64 - 8 * count));
            return at + count;
        }
        number = number * 100'000'000 + eightDigits(digits);
    }
}

const char* DecimalCell::takeAny(const char* start, double& value)
{
    const bool isNegative = *start == '-';
    const char* const first = start + (isNegative ? 1 : 0);
    std::uint64_t mantissa = 0;
    const char* at = takeDigits(first, mantissa);
    auto digits = static_cast<int>(at - first);
    if (digits == 0)
        return nullptr;
    int exponent = 0;
    if (*at == '.') {
        const char* const fraction = at + 1;
        at = takeDigits(fraction, mantissa);
        exponent = static_cast<int>(fraction - at);
        digits -= exponent;
    }
    const bool hasPower = (*at | ' ') == 'e';
    if (digits <= 8 && !isNegative && !hasPower)
        expect(digits, -exponent, at - start);
    if (hasPower) {
        const char sign = at[1];
        const char* const power = at + (sign == '-' || sign == '+' ? 2 : 1);
        std::uint64_t size = 0;
        at = takeDigits(power, size);
        if (at == power || at > power + 3)
            return nullptr;
        exponent += sign == '-' ? -static_cast<int>(size) : static_cast<int>(size);
    }
    if (isShortDecimal(digits, exponent)) {
        value = isNegative ? -shortDecimal(mantissa, exponent) : shortDecimal(mantissa, exponent);
        return at;
    }
    const auto number = plainNumber({start, at});
    value = number.value_or(0);
    return number ? at : nullptr;
}

void DecimalCell::expect(int digits, int decimals, std::ptrdiff_t length)
{
    const int whole = digits - decimals;
    m_hasPoint = length > digits;
    m_point = m_hasPoint ? whole : 0;
    m_length = length;
    m_wholeBytes = ~std::uint64_t{0} >> (64 - 8 * whole);
    m_unusedBits = 64 - 8 * digits;
    m_divisor = PowersOfTen[decimals];
}

} // namespace lockstep
