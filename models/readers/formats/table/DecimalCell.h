#pragma once

#include "models/readers/numbers/ShortDecimal.h"

#include <QtEndian>

#include <string_view>

namespace lockstep {

/// A short number in a column mostly has its point and its end where the one above it has them. Reading it on that
/// guess takes 4 ns, against fast_float's 10, for the steps and six-decimal losses of the benchmark's table.
class DecimalCell {
public:
    /// The end of the number, or null if it is not as expected. If a digit follows the end, the number is a longer one,
    /// and `value` is not its value. It may look at nine bytes past the line's end.
    const char* takeExpected(const char* start, double& value) const
    {
        const std::uint64_t digits = ((digitsAt(start) & m_wholeBytes) | (digitsAt(start + 1) & ~m_wholeBytes))
                                     << m_unusedBits;
        const bool areDigits = ((digits | (digits + Ones * (0x80 - 10))) & (Ones * 0x80)) == 0;
        if (!areDigits || (start[m_point] == '.') != m_hasPoint)
            return nullptr;
        value = shortDecimal(eightDigits(digits), 0) / m_divisor;
        return start + m_length;
    }

    /// Expects numbers like this one, if it has at most eight digits.
    void expect(std::string_view number)
    {
        if (number.size() > 9)
            return;
        const std::size_t whole = std::min(number.find('.'), number.size());
        const std::size_t digits = number.size() - (whole < number.size() ? 1 : 0);
        if (whole == 0 || digits > 8)
            return;
        m_hasPoint = digits < number.size();
        m_point = m_hasPoint ? whole : 0;
        m_length = number.size();
        m_wholeBytes = ~std::uint64_t{0} >> (64 - 8 * whole);
        m_unusedBits = 64 - 8 * digits;
        m_divisor = PowersOfTen[digits - whole];
    }

private:
    static constexpr std::uint64_t Ones = 0x0101010101010101;

    static std::uint64_t digitsAt(const char* at) { return qFromLittleEndian<std::uint64_t>(at) ^ (Ones * '0'); }

    std::uint64_t m_wholeBytes = 0xFF;
    std::size_t m_length = 1;
    double m_divisor = 1;
    std::size_t m_unusedBits = 56;
    std::size_t m_point = 0;
    bool m_hasPoint = false;
};

} // namespace lockstep
