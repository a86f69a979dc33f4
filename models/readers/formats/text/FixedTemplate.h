#pragma once

#include "models/readers/formats/text/Lexer.h"

namespace lockstep {

/// A line template of fixed width: it reads lines that differ from one already lexed only in the digits of their
/// numbers. One pass of vector instructions proves that, and then each number's place and form are known.
class FixedTemplate {
public:
    /// `tokens` are those of the clean line.
    FixedTemplate(std::string_view line, const std::vector<Token>& tokens);

    /// False for a line that is too short or too long to be worth one.
    static bool suits(std::string_view line);

    std::size_t length() const { return m_lowest.size(); }
    std::size_t numberCount() const { return m_numbers.size(); }
    /// Gives the values that lexLine() would. After a false, they mean nothing.
    bool read(std::string_view line, double* values) const;

private:
    /// Up to eight digits, as a part of one word of the line.
    struct Digits {
        std::uint32_t wordAt = 0;
        std::uint32_t shift = 0;
        std::uint64_t mask = 0;

        Digits() = default;
        Digits(std::size_t begin, std::size_t end);
        std::uint64_t in(const char* line) const;
    };
    struct Number {
        enum class Form : std::uint8_t {
            Whole,
            Decimal,
            Scientific,
            Timestamp,
            Other, ///< its digits may change what it is, so it is scanned anew
        };

        Form form = Form::Other;
        char kind = 0;
        bool exponentIsNegative = false;
        int fractionLength = 0;
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
        std::uint32_t timeAt = 0;
        Digits high;
        Digits low;
        Digits exponent;
        std::uint64_t highScale = 1;
        double sign = 1;
        double midnight = 0;
    };

    static bool describeDecimal(std::string_view line, Number& number);
    static bool describeTimestamp(std::string_view line, Number& number);
    static bool scanAgain(std::string_view line, const Number& number, double& value);

    std::string m_lowest;
    std::string m_spread;
    std::vector<Number> m_numbers;
};

} // namespace lockstep
