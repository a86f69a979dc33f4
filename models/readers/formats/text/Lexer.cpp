#include "models/readers/formats/text/Lexer.h"

#include "models/readers/assemble/MetricNames.h"
#include "models/readers/formats/text/Numbers.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace lockstep {
namespace {

bool needsCleaning(char c)
{
    const auto byte = static_cast<unsigned char>(c);
    return (byte < 0x20 && byte != '\t') || byte == 0xC2 || byte == 0xE2 || byte == 0xE3 || byte == 0xEF;
}

std::size_t escapeLength(std::string_view text)
{
    if (text.starts_with("\x1b]"))
        return std::min(text.find_first_of("\a\\"), text.size() - 1) + 1;
    if (!text.starts_with("\x1b["))
        return std::min<std::size_t>(text.starts_with("\x1b(") ? 3 : 1, text.size());
    std::size_t length = 2;
    while (length < text.size() && text[length] >= 0x20 && text[length] < 0x40)
        ++length;
    return std::min(length + 1, text.size());
}

/// What stands for a three-byte character: ASCII, '\0' for nothing, or no value if it stays.
std::optional<char> plainForm(char32_t code)
{
    if (code >= 0xFF01 && code <= 0xFF5E)
        return static_cast<char>(code - 0xFF01 + '!');
    switch (code) {
    case U'\u2212': // minus
        return '-';
    case U'\u2502': // table rules
    case U'\u2503':
        return '|';
    case U'\u3001':
    case U'\u3002':
        return ';';
    case U'\u3010':
        return '[';
    case U'\u3011':
        return ']';
    case U'\u200B':
    case U'\uFEFF':
        return '\0';
    default:
        // Wide spaces, arrows, bar glyphs and pictographs.
        return code == U'\u3000' || (code >= 0x2000 && code < 0x2C00) ? std::optional(' ') : std::nullopt;
    }
}

/// The letters that `text` ends with, in lower case.
std::string lastWord(std::string_view text)
{
    std::size_t start = text.size();
    while (start > 0 && isLetter(text[start - 1]))
        --start;
    return normalName(text.substr(start));
}

// Digits on the end of a word are part of it (top1, rank-7), except in step100, epoch-3 and loss0.52.
bool splitsFromWord(std::string_view before, const ScannedNumber& number, char after)
{
    if (before.ends_with('-'))
        before.remove_suffix(1);
    const std::string word = lastWord(before);
    const bool counts = word == "step" || word == "iter" || word == "iteration" || word == "epoch" || word == "batch";
    return !isWordCharacter(after) && (counts || (word == "loss" && number.kind == marker::Real));
}

// "number of nan iterations" and "nan: 0" hold no value.
bool isNonFiniteValue(std::string_view before, char after)
{
    const std::string word = before.ends_with(' ') ? lastWord(before.substr(0, before.size() - 1)) : "";
    return after != ':' && after != '=' && word != "of" && word != "for" && word != "or" && word != "and"
           && word != "num" && word != "no";
}

// As in `top 5 acc`, `3D loss`, `lr(1e-3):` and `accuracy on the 500 test images`.
bool isInsideName(std::string_view before, char kind, std::string_view after)
{
    if (kind == marker::Real)
        return (after.starts_with("):") || after.starts_with(")=")) && before.size() > 1 && before.ends_with('(')
               && isWordCharacter(before[before.size() - 2]);
    if (kind != marker::Integer || after.size() < 3)
        return false;
    if (after[0] == ' ' && isLetter(after[1])) {
        if (before.ends_with(" on the "))
            return after.starts_with(" test") || after.starts_with(" val");
        return before.ends_with(' ') && lastWord(before.substr(0, before.size() - 1)) == "top";
    }
    if ((after[0] | 0x20) != 'd' || (after[1] != ' ' && after[1] != '_' && after[1] != '-') || !isLetter(after[2]))
        return false;
    // `eta: 2d` is in days.
    return after[0] == 'D' || lastWord(before.substr(0, before.find_last_not_of(" :=") + 1)) != "eta";
}

// A process that dies in the middle of a number has its last words printed where the other digits belong.
bool isTrailingLines(std::string_view rest)
{
    if (rest.starts_with('.'))
        rest.remove_prefix(1);
    if (rest.empty() || !isLetter(rest.front()))
        return false;
    constexpr std::array Openings{"Traceback",    "slurmstepd",       "srun:", "Killed", "Terminated", "Aborted",
                                  "Segmentation", "terminate called", "Fatal"};
    return std::ranges::any_of(Openings, [&](const char* opening) { return rest.starts_with(opening); });
}

ScannedNumber numberAt(std::string_view line, std::size_t at)
{
    const char first = line[at];
    const char before = at > 0 ? line[at - 1] : ' ';
    const char twoBefore = at > 1 ? line[at - 2] : ' ';
    const bool attached = isWordCharacter(before) || before == '@' || (before == '.' && isWordCharacter(twoBefore))
                          || (before == '-' && isLetter(twoBefore));
    const bool isSign = first == '-' || first == '+';
    if (!isDigit(first) && (attached || (isSign && before == first) || (first == '.' && before == '.')))
        return {};

    const ScannedNumber number = scanNumber(line.data() + at, line.data() + line.size(), before);
    if (!number.kind)
        return {};
    const char after = number.end < line.data() + line.size() ? *number.end : ' ';
    // A name such as 0_default, a format such as .4f, or a word such as nan-guard.
    if (after == '_' || after == 'f'
        || (!isDigit(number.end[-1]) && (after == '-' || after == '.') && number.end + 1 < line.data() + line.size()))
        return {};
    const std::string_view rest = line.substr(number.end - line.data());
    if (isTrailingLines(rest) || isInsideName(line.substr(0, at), number.kind, rest))
        return {};
    if (attached && !splitsFromWord(line.substr(0, at), number, after))
        return {};
    if (isLetter(first) && !isNonFiniteValue(line.substr(0, at), after))
        return {};
    return number;
}

bool mayStartNumber(char c)
{
    return isDigit(c) || c == '-' || c == '+' || c == '.' || (c | 0x20) == 'n' || (c | 0x20) == 'i';
}

} // namespace

std::string_view cleanLine(std::string_view line, std::string& buffer)
{
    if (std::ranges::none_of(line, needsCleaning))
        return line;
    buffer.clear();
    while (!line.empty()) {
        const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(line[index]); };
        std::size_t length = 1;
        if (!needsCleaning(line[0])) {
            length = std::ranges::find_if(line, needsCleaning) - line.begin();
            buffer += line.substr(0, length);
        } else if (byte(0) == 0x1B) {
            length = escapeLength(line);
        } else if (line.starts_with("\u00A0")) {
            length = 2;
            buffer += ' ';
        } else if (byte(0) >= 0xE0 && line.size() >= 3) {
            length = 3;
            const auto plain = plainForm((byte(0) & 0x0FU) << 12U | (byte(1) & 0x3FU) << 6U | (byte(2) & 0x3FU));
            if (!plain)
                buffer += line.substr(0, length);
            else if (*plain == ',')
                buffer += ", "; // never part of a number
            else if (*plain != '\0')
                buffer += *plain;
        } else if (byte(0) >= 0x20) {
            buffer += line[0];
        }
        line.remove_prefix(length);
    }
    return buffer;
}

void lexLine(std::string_view line, std::string& lineTemplate, std::vector<Token>& tokens)
{
    lineTemplate.clear();
    tokens.clear();
    std::size_t copied = 0;
    for (std::size_t at = 0; at < line.size();) {
        const ScannedNumber number = mayStartNumber(line[at]) ? numberAt(line, at) : ScannedNumber();
        if (!number.kind) {
            const bool inDigits = isDigit(line[at++]);
            while (inDigits && at < line.size() && isDigit(line[at]))
                ++at;
            continue;
        }
        lineTemplate += line.substr(copied, at - copied);
        while (lineTemplate.ends_with("  ")) // padding varies with the number's width
            lineTemplate.pop_back();
        lineTemplate += number.kind;
        copied = number.end - line.data();
        tokens.push_back({number.value, static_cast<std::uint32_t>(at), static_cast<std::uint32_t>(copied)});
        at = copied;
    }
    lineTemplate += line.substr(copied);
}

std::optional<double> leadingNumber(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    const ScannedNumber number = scanNumber(text.data(), text.data() + text.size(), ' ');
    return number.kind ? std::optional(number.value) : std::nullopt;
}

TemplateMatcher::TemplateMatcher(std::string lineTemplate)
    : m_template(std::move(lineTemplate))
{
    for (std::uint32_t i = 0; i < m_template.size(); ++i) {
        if (marker::isAny(m_template[i]))
            m_markers.push_back(i);
    }
}

bool TemplateMatcher::match(std::string_view line, std::vector<Token>& tokens) const
{
    const char* const begin = line.data();
    const char* const end = begin + line.size();
    const char* at = begin;
    std::size_t done = 0;
    tokens.resize(m_markers.size());
    Token* token = tokens.data();
    for (const std::uint32_t place : m_markers) {
        const std::size_t length = place - done;
        if (static_cast<std::size_t>(end - at) <= length || std::memcmp(at, m_template.data() + done, length) != 0)
            return false;
        at += length;
        const char before = at > begin ? at[-1] : '\0';
        while (before == ' ' && at < end - 1 && *at == ' ')
            ++at;
        // Only a digit after a space is a number whatever else is around it.
        const ScannedNumber number =
            before == ' ' && isDigit(*at) ? scanNumber(at, end, before) : numberAt(line, at - begin);
        if (number.kind != m_template[place])
            return false;
        *token++ = {number.value, static_cast<std::uint32_t>(at - begin),
                    static_cast<std::uint32_t>(number.end - begin)};
        at = number.end;
        done = place + 1;
    }
    return std::string_view(at, end) == std::string_view(m_template).substr(done);
}

} // namespace lockstep
