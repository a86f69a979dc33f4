#include "models/readers/formats/text/Numbers.h"

#include "models/readers/formats/text/Lexer.h"
#include "models/readers/numbers/Numbers.h"
#include "models/readers/numbers/ShortDecimal.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <chrono>
#include <limits>
#include <tuple>
#include <utility>

namespace lockstep {
namespace {

class Cursor {
public:
    Cursor(const char* at, const char* end)
        : m_at(at)
        , m_end(end)
    {
    }

    const char* at() const { return m_at; }
    std::string_view rest() const { return {m_at, m_end}; }
    char peek(std::ptrdiff_t ahead = 0) const { return ahead < m_end - m_at ? m_at[ahead] : '\0'; }
    void skip(std::ptrdiff_t count = 1) { m_at += count; }
    bool take(char c)
    {
        const bool found = peek() == c;
        m_at += found ? 1 : 0;
        return found;
    }
    bool takeAnyOf(std::string_view characters)
    {
        return std::ranges::any_of(characters, [this](char c) { return take(c); });
    }
    bool takeWord(std::string_view lowerCase)
    {
        for (std::size_t i = 0; i < lowerCase.size(); ++i) {
            if ((peek(i) | 0x20) != lowerCase[i])
                return false;
        }
        if (isWordCharacter(peek(lowerCase.size())))
            return false;
        skip(lowerCase.size());
        return true;
    }
    /// Appends a run of digits to `number`, and returns how many there were.
    int digits(std::uint64_t& number)
    {
        const char* at = m_at;
        std::uint64_t result = number;
        for (; at < m_end && isDigit(*at); ++at)
            result = result * 10 + static_cast<unsigned>(*at - '0');
        number = result;
        return static_cast<int>(at - std::exchange(m_at, at));
    }
    bool exactly(int count, std::uint64_t& number)
    {
        number = 0;
        return digits(number) == count;
    }

private:
    const char* m_at;
    const char* m_end;
};

bool takeTimeOfDay(Cursor& cursor, double& seconds)
{
    std::uint64_t hour = 0;
    std::uint64_t minute = 0;
    std::uint64_t second = 0;
    if (cursor.digits(hour) == 0 || !cursor.take(':') || !cursor.exactly(2, minute) || !cursor.take(':')
        || !cursor.exactly(2, second)) {
        return false;
    }
    seconds = static_cast<double>((hour * 60 + minute) * 60 + second);
    // A comma counts only before exactly three digits, as Python's logging writes it.
    const bool milliseconds = cursor.peek() == ',' && isDigit(cursor.peek(2)) && isDigit(cursor.peek(3))
                              && !isDigit(cursor.peek(4)) && cursor.peek(4) != '.';
    if ((cursor.peek() == '.' || milliseconds) && isDigit(cursor.peek(1))) {
        cursor.skip();
        std::uint64_t fraction = 0;
        const int count = cursor.digits(fraction);
        seconds += count <= ExactDigits ? static_cast<double>(fraction) / PowersOfTen[count] : 0;
    }
    return true;
}

// 2031-04-17, 20310417, 04/17, 04/17/2031, 04/17/31 or 31-04-17, and then a time of day. The first run of digits has
// been read.
ScannedNumber timestamp(Cursor cursor, std::uint64_t first, int digitCount)
{
    std::uint64_t year = 2000;
    std::uint64_t month = first;
    std::uint64_t day = 0;
    if (digitCount == 8) {
        year = first / 10000;
        month = first / 100 % 100;
        day = first % 100;
    } else if (digitCount == 4) {
        year = first;
        if (!cursor.takeAnyOf("-/") || !cursor.exactly(2, month) || !cursor.takeAnyOf("-/") || !cursor.exactly(2, day))
            return {};
    } else if (!cursor.takeAnyOf("-/") || !cursor.exactly(2, day)) {
        return {};
    } else if (std::uint64_t third = 0; cursor.take('/')) {
        const int count = cursor.digits(third);
        if (count != 2 && count != 4)
            return {};
        if (count == 2 && first > 12)
            std::tie(year, month, day) = std::tuple(year + first, day, third);
        else
            year = count == 4 ? third : year + third;
    } else if (Cursor longer = cursor; longer.take('-') && longer.exactly(2, third) && longer.peek() != ':') {
        std::tie(year, month, day) = std::tuple(year + first, day, third);
        cursor = longer;
    }
    double seconds = 0;
    if (month < 1 || month > 12 || day < 1 || day > 31 || !cursor.takeAnyOf(" T_-,") || !takeTimeOfDay(cursor, seconds))
        return {};
    const std::chrono::sys_days date =
        std::chrono::year(static_cast<int>(year)) / static_cast<int>(month) / static_cast<int>(day);
    return {marker::Timestamp, static_cast<double>(date.time_since_epoch().count()) * 86400 + seconds, cursor.at()};
}

ScannedNumber clockReading(Cursor cursor)
{
    double seconds = 0;
    if (Cursor full = cursor; takeTimeOfDay(full, seconds))
        return {marker::Clock, seconds, full.at()};
    std::uint64_t minute = 0;
    std::uint64_t second = 0;
    if (!cursor.exactly(2, minute) || !cursor.take(':') || !cursor.exactly(2, second) || cursor.peek() == '.')
        return {};
    return {marker::Clock, static_cast<double>(minute * 60 + second), cursor.at()};
}

/// Digits as they are read, and their value where that is exact in one operation.
struct Decimal {
    std::uint64_t mantissa = 0;
    int digits = 0;
    int exponent = 0;
    char kind = marker::Integer;
    bool hasCommas = false;

    void takeFraction(Cursor& cursor)
    {
        cursor.skip();
        const int count = cursor.digits(mantissa);
        digits += count;
        exponent -= count;
    }

    void takeCommas(Cursor& cursor)
    {
        const auto groupFollows = [&cursor] {
            return cursor.peek() == ',' && isDigit(cursor.peek(1)) && isDigit(cursor.peek(2)) && isDigit(cursor.peek(3))
                   && !isDigit(cursor.peek(4)) && (cursor.peek(4) | 0x20) != 'e';
        };
        if (digits <= 3 && mantissa != 0 && groupFollows()) {
            kind = marker::Grouped;
            hasCommas = true;
            while (groupFollows()) {
                cursor.skip();
                digits += cursor.digits(mantissa);
            }
            return;
        }
        Cursor after = cursor;
        Decimal fractional = *this;
        fractional.takeFraction(after);
        const bool isList = (after.peek() == ',' || after.peek() == '.') && isDigit(after.peek(1));
        if (!isList) {
            *this = fractional;
            kind = marker::DecimalComma;
            hasCommas = true;
            cursor = after;
        }
    }

    void takeExponent(Cursor& cursor)
    {
        const bool negative = cursor.peek(1) == '-';
        const int marks = negative || cursor.peek(1) == '+' ? 2 : 1;
        if (!isDigit(cursor.peek(marks)))
            return;
        cursor.skip(marks);
        std::uint64_t power = 0;
        const int magnitude = cursor.digits(power) > 4 ? 9999 : static_cast<int>(power);
        exponent += negative ? -magnitude : magnitude;
        kind = kind == marker::DecimalComma ? kind : marker::Real;
    }

    bool isExact() const { return isShortDecimal(digits, exponent); }

    double value(const char* begin, const char* end) const
    {
        return isExact() ? shortDecimal(mantissa, exponent) : roundedValue(begin, end);
    }

    [[gnu::noinline]] double roundedValue(const char* begin, const char* end) const
    {
        double result = 0;
        if (!hasCommas) {
            fast_float::from_chars(begin, end, result);
            return result;
        }
        std::string plain(begin, end);
        if (kind == marker::DecimalComma)
            std::ranges::replace(plain, ',', '.');
        std::erase(plain, ',');
        fast_float::from_chars(plain.data(), plain.data() + plain.size(), result);
        return result;
    }
};

/// Passes over a unit of time, and returns its seconds, or 0 if there is none.
double takeTimeUnit(Cursor& cursor)
{
    static constexpr auto Units = std::to_array<std::pair<std::string_view, double>>(
        {{"d", 86400},   {"day", 86400},  {"days", 86400}, {"h", 3600}, {"hr", 3600}, {"hrs", 3600},
         {"hour", 3600}, {"hours", 3600}, {"小时", 3600},  {"m", 60},   {"min", 60},  {"mins", 60},
         {"minute", 60}, {"minutes", 60}, {"分钟", 60},    {"分", 60},  {"s", 1},     {"sec", 1},
         {"secs", 1},    {"second", 1},   {"seconds", 1},  {"秒", 1}});
    cursor.take(' ');
    for (const auto& [unit, seconds] : Units) {
        if (cursor.rest().starts_with(unit) && !isLetter(cursor.peek(std::ssize(unit)))) {
            cursor.skip(std::ssize(unit));
            return seconds;
        }
    }
    return 0;
}

/// `1h 2m 3s` as one number in the unit of its last part, which is left to be read as any other unit is.
[[gnu::noinline]] ScannedNumber durationInParts(Cursor cursor, double first)
{
    ScannedNumber whole{.value = first};
    for (double unit = takeTimeUnit(cursor); unit > 1;) {
        cursor.takeAnyOf(",:");
        while (cursor.take(' ')) {}
        const char* const begin = cursor.at();
        Decimal part;
        part.digits = cursor.digits(part.mantissa);
        if (part.digits > 0 && cursor.peek() == '.' && isDigit(cursor.peek(1)))
            part.takeFraction(cursor);
        const char* const end = cursor.at();
        const double smaller = takeTimeUnit(cursor);
        if (part.digits == 0 || smaller == 0 || smaller >= unit)
            break;
        whole = {marker::Real, whole.value * unit / smaller + part.value(begin, end), end};
        unit = smaller;
    }
    return whole;
}

ScannedNumber unsignedNumber(const char* at, const char* end, char before)
{
    Cursor cursor(at, end);
    Decimal number;
    number.digits = cursor.digits(number.mantissa);
    const char next = cursor.peek();
    if (number.digits == 0 && (next != '.' || !isDigit(cursor.peek(1)))) {
        // Lightning pads whatever has no point with ".0".
        if (cursor.takeWord("nan(ind)") || cursor.takeWord("nan(snan)") || cursor.takeWord("nan.0")
            || cursor.takeWord("nan"))
            return {marker::Real, std::numeric_limits<double>::quiet_NaN(), cursor.at()};
        // A mean of no values yet, with its unit.
        if (cursor.takeWord("nanms"))
            return {marker::Real, std::numeric_limits<double>::quiet_NaN(), cursor.at() - 2};
        if (cursor.takeWord("inf.0") || cursor.takeWord("inf") || cursor.takeWord("infinity"))
            return {marker::Real, std::numeric_limits<double>::infinity(), cursor.at()};
        return {};
    }
    if (next == '.' && cursor.peek(1) == '#') {
        if (const auto special = windowsNonFinite({at, end}))
            return {marker::Real, special->value, at + special->length};
    } else if (next == ':') {
        if (const auto reading = clockReading({at, end}); reading.kind)
            return reading;
    } else if (number.digits == 8 || ((next == '-' || next == '/') && (number.digits == 2 || number.digits == 4))) {
        if (const auto time = timestamp(cursor, number.mantissa, number.digits); time.kind)
            return time;
    } else if (next == ',' && isDigit(cursor.peek(1)) && before != '[' && before != ',') {
        number.takeCommas(cursor);
    }

    const bool bareExponent = (cursor.peek(1) | 0x20) == 'e' && (cursor.peek(2) == '-' || cursor.peek(2) == '+');
    if (cursor.peek() == '.' && (isDigit(cursor.peek(1)) || bareExponent)) {
        number.takeFraction(cursor);
        number.kind = marker::Real;
        if (cursor.peek() == '.' && isDigit(cursor.peek(1)))
            return {}; // a version or an address
    }
    if ((cursor.peek() | 0x20) == 'e')
        number.takeExponent(cursor);
    const double value = number.value(at, cursor.at());
    if ((cursor.peek() | 0x20) == 'k' && !isWordCharacter(cursor.peek(1))) {
        number.exponent += 3;
        return {marker::Real, number.isExact() ? number.value(at, cursor.at()) : value * 1000, cursor.at() + 1};
    }
    if (const char unit = cursor.peek(cursor.peek() == ' ' ? 1 : 0);
        unit == 'm' || unit == 'h' || unit == 'd' || unit == '\xE5') {
        if (const ScannedNumber duration = durationInParts(cursor, value); duration.kind)
            return duration;
    }
    return {number.kind, value, cursor.at()};
}

} // namespace

ScannedNumber scanNumber(const char* at, const char* end, char before)
{
    const bool negative = at < end && *at == '-';
    ScannedNumber number = unsignedNumber(at + (negative || (at < end && *at == '+') ? 1 : 0), end, before);
    if (negative && number.kind != marker::Timestamp)
        number.value = -number.value;
    return number;
}

} // namespace lockstep
