#include "models/readers/formats/text/FixedTemplate.h"

#include "models/readers/formats/text/Numbers.h"
#include "models/readers/numbers/ShortDecimal.h"
#include "models/sources/ByteScan.h"

#include <bit>
#include <cstring>

namespace lockstep {
namespace {

constexpr std::size_t WordBytes = 8;
constexpr std::size_t WidestFixedLine = 1 << 14;
constexpr std::size_t TimeOfDayLength = 8;

char characterAt(std::string_view line, std::size_t index)
{
    return index < line.size() ? line[index] : '\0';
}

std::size_t endOfDigits(std::string_view line, std::size_t at)
{
    while (isDigit(characterAt(line, at)))
        ++at;
    return at;
}

ScannedNumber scanAt(std::string_view line, std::size_t at)
{
    return scanNumber(line.data() + at, line.data() + line.size(), at > 0 ? line[at - 1] : ' ');
}

int twoDigits(const char* at)
{
    return (at[0] - '0') * 10 + (at[1] - '0');
}

} // namespace

FixedTemplate::Digits::Digits(std::size_t begin, std::size_t end)
    : wordAt(static_cast<std::uint32_t>(std::max(end, WordBytes) - WordBytes))
{
    if (begin == end)
        return;
    shift = static_cast<std::uint32_t>(8 * (wordAt + WordBytes - end));
    mask = std::uint64_t{0x0F0F0F0F0F0F0F0F} << 8 * (WordBytes - (end - begin));
}

inline std::uint64_t FixedTemplate::Digits::in(const char* line) const
{
    std::uint64_t word = 0;
    std::memcpy(&word, line + wordAt, WordBytes);
    return eightDigits(word << shift & mask);
}

bool FixedTemplate::suits(std::string_view line)
{
    return std::endian::native == std::endian::little && line.size() >= WordBytes && line.size() <= WidestFixedLine;
}

FixedTemplate::FixedTemplate(std::string_view line, const std::vector<Token>& tokens)
    : m_lowest(line)
    , m_spread(line.size(), 0)
{
    m_numbers.reserve(tokens.size());
    for (const Token& token : tokens) {
        Number number{.kind = scanAt(line, token.begin).kind, .begin = token.begin, .end = token.end};
        const bool isDescribed =
            number.kind == marker::Timestamp ? describeTimestamp(line, number) : describeDecimal(line, number);
        if (!isDescribed)
            number.form = Number::Form::Other;
        // A date stays as it is, since not all digits make one.
        for (std::size_t i = number.form == Number::Form::Timestamp ? number.timeAt : number.begin; i < number.end;
             ++i) {
            if (isDigit(line[i])) {
                m_lowest[i] = '0';
                m_spread[i] = 9;
            }
        }
        m_numbers.push_back(number);
    }
}

bool FixedTemplate::describeDecimal(std::string_view line, Number& number)
{
    const char first = line[number.begin];
    number.sign = first == '-' ? -1 : 1;
    const std::size_t begin = number.begin + (first == '-' || first == '+' ? 1 : 0);
    const std::size_t point = endOfDigits(line, begin);
    if (point == number.end) {
        // With other digits, 12/31 or 20311231 could start a date, and 0,500 be five hundred.
        const char after = characterAt(line, point);
        const bool mayJoin = point - begin == WordBytes || after == ',' || after == '/' || after == '-';
        if ((mayJoin && isDigit(characterAt(line, point + 1))) || !isShortDecimal(static_cast<int>(point - begin), 0))
            return false;
        const std::size_t middle = std::max(point, begin + WordBytes) - WordBytes;
        number.form = middle == begin ? Number::Form::Whole : Number::Form::Decimal;
        number.high = {begin, middle};
        number.low = {middle, point};
        number.highScale = static_cast<std::uint64_t>(PowersOfTen[WordBytes]);
        return true;
    }

    const std::size_t fraction = line[point] == '.' ? point + 1 : point;
    const std::size_t end = endOfDigits(line, fraction);
    if (point - begin > WordBytes || end - fraction > WordBytes || end == begin
        || !isShortDecimal(static_cast<int>(point - begin + end - fraction), 0))
        return false;
    number.high = {begin, point};
    number.low = {fraction, end};
    number.fractionLength = static_cast<int>(end - fraction);
    number.highScale = static_cast<std::uint64_t>(PowersOfTen[end - fraction]);
    number.form = end == number.end ? Number::Form::Decimal : Number::Form::Scientific;
    if (end == number.end)
        return true;

    const char sign = characterAt(line, end + 1);
    const std::size_t power = end + (sign == '-' || sign == '+' ? 2 : 1);
    if ((line[end] | 0x20) != 'e' || endOfDigits(line, power) != number.end || number.end - power > 4)
        return false;
    number.exponentIsNegative = sign == '-';
    number.exponent = {power, number.end};
    return true;
}

bool FixedTemplate::describeTimestamp(std::string_view line, Number& number)
{
    const std::size_t colon = line.find(':', number.begin);
    const std::size_t secondsEnd = colon - 2 + TimeOfDayLength;
    const std::size_t fraction = std::min<std::size_t>(secondsEnd + 1, number.end);
    if (!isDigit(line[colon - 2]) || isDigit(line[colon - 3]) || number.end - fraction > WordBytes)
        return false;
    number.form = Number::Form::Timestamp;
    number.timeAt = static_cast<std::uint32_t>(colon - 2);
    number.low = {fraction, number.end};
    number.fractionLength = static_cast<int>(number.end - fraction);
    number.midnight =
        scanAt(std::string(line.substr(number.begin, number.timeAt - number.begin)) + "00:00:00", 0).value;
    return true;
}

bool FixedTemplate::scanAgain(std::string_view line, const Number& number, double& value)
{
    const ScannedNumber scanned = scanAt(line, number.begin);
    value = scanned.value;
    return scanned.kind == number.kind && scanned.end == line.data() + number.end;
}

bool FixedTemplate::read(std::string_view line, double* values) const
{
    if (line.size() != length() || !fitsRanges(line, m_lowest.data(), m_spread.data()))
        return false;
    const char* const text = line.data();
    for (const Number& number : m_numbers) {
        double& value = *values++;
        const std::uint64_t low = number.low.in(text);
        if (number.form == Number::Form::Whole) {
            value = number.sign * static_cast<double>(static_cast<std::int64_t>(low));
        } else if (number.form == Number::Form::Timestamp) {
            const char* const time = text + number.timeAt;
            const int seconds = (twoDigits(time) * 60 + twoDigits(time + 3)) * 60 + twoDigits(time + 6);
            value = number.midnight + (seconds + shortDecimal(low, -number.fractionLength));
        } else {
            int exponent = -number.fractionLength;
            if (number.form == Number::Form::Scientific)
                exponent += static_cast<int>(number.exponent.in(text)) * (number.exponentIsNegative ? -1 : 1);
            if (number.form != Number::Form::Other && isShortDecimal(0, exponent))
                value = number.sign * shortDecimal(number.high.in(text)*number.highScale + low, exponent);
            else if (!scanAgain(line, number, value))
                return false;
        }
    }
    return true;
}

} // namespace lockstep
