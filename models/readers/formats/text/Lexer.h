#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A line is split into its numbers and its *line template*: the text with one marker byte in place of each number.
// A log has few line templates, so everything slow is done once per line template.
namespace lockstep {

namespace marker {
inline constexpr char Integer = '\x01';
inline constexpr char Real = '\x02'; ///< also NaN and infinity
inline constexpr char Grouped = '\x03'; ///< 3,526
inline constexpr char DecimalComma = '\x04'; ///< 0,52
inline constexpr char Timestamp = '\x05'; ///< its value is in seconds since 1970
inline constexpr char Clock = '\x06'; ///< 0:08:18

constexpr bool isAny(char c)
{
    return c >= Integer && c <= Clock;
}
} // namespace marker

struct Token {
    double value = 0;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

/// The line without colour codes, control bytes and bar glyphs, and with ASCII in place of full-width forms.
/// The result points into `line` or `buffer`.
std::string_view cleanLine(std::string_view line, std::string& buffer);

/// The line must be clean.
void lexLine(std::string_view line, std::string& lineTemplate, std::vector<Token>& tokens);

/// The number that `text` starts with, after any spaces.
std::optional<double> leadingNumber(std::string_view text);

/// Reads lines that have a known line template, much faster than lexLine() and with the same result.
class TemplateMatcher {
public:
    explicit TemplateMatcher(std::string lineTemplate);
    bool match(std::string_view line, std::vector<Token>& tokens) const;

private:
    std::string m_template;
    std::vector<std::uint32_t> m_markers; ///< where they are in the line template
};

} // namespace lockstep
