#pragma once

#include "models/readers/ShortDecimal.h"

#include <QtEndian>

namespace lockstep {

/// Reads the numbers of one column, such as `-1.5e-3`. A short one mostly has the same shape as the one above it, and
/// then needn't be searched for its point and its end. Both methods return the end of what they read, or null, and may
/// look at nine bytes past the line's end.
class DecimalCell {
public:
    /// If a digit follows the end, the number is a longer one, and `value` is not its value.
    const char* takeExpected(const char* start, double& value) const
    {
        const std::uint64_t digits = ((digitsAt(start) & m_wholeBytes) | (digitsAt(start + 1) & ~m_wholeBytes))
                                     << m_unusedBits;
        if (nonDigitsIn(digits) != 0 || (start[m_point] == '.') != m_hasPoint)
            return nullptr;
        value = shortDecimal(eightDigits(digits), 0) / m_divisor;
        return start + m_length;
    }

    const char* takeAny(const char* start, double& value);

private:
    static constexpr std::uint64_t Ones = 0x0101010101010101;

    static std::uint64_t digitsAt(const char* at) { return qFromLittleEndian<std::uint64_t>(at) ^ (Ones * '0'); }
    /// Its lowest set bit is in the first byte that is above 9.
    static std::uint64_t nonDigitsIn(std::uint64_t word)
    {
        return (word | (word + Ones * (0x80 - 10))) & (Ones * 0x80);
    }
    static const char* takeDigits(const char* at, std::uint64_t& number);
    void expect(int digits, int decimals, std::ptrdiff_t length);

    std::uint64_t m_wholeBytes = 0xFF;
    std::ptrdiff_t m_length = 1;
    double m_divisor = 1;
    int m_unusedBits = 56;
    int m_point = 0;
    bool m_hasPoint = false;
};

} // namespace lockstep
