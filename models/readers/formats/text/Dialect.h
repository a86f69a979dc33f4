#pragma once

#include "models/readers/inference/Description.h"

#include <map>
#include <memory>
#include <span>

namespace re2 {
class RE2;
}

namespace lockstep {

/// What a dialect says that a field is. docs/reading.md describes the file.
struct FieldRule {
    using Span = TimeSpan;

    std::string is; ///< "step", "epoch", "ignored", "own" or a metric
    std::string unit;
    std::optional<double> factor;
    Span span = Span::OneStep; ///< what a time is the total of
    std::optional<Averaging> averaging;
    std::optional<MemoryKind> memory;
    std::string setting; ///< the field also states this setting
    std::string dividedBy; ///< a setting, for a position that counts samples
};

using FieldRules = std::map<std::string, FieldRule>; ///< by normal name

/// A kind of line that a dialect knows.
struct LineRule {
    enum class Role { Training, Extra, Ignored };

    Role role = Role::Training;
    std::vector<std::string> has; ///< normal names; a final * stands for any ending
    std::vector<std::string> only; ///< if given, the line has no other names
    std::string text; ///< that the line must contain
    std::shared_ptr<const re2::RE2> pattern; ///< its named groups are the fields, in place of the scanner's
    FieldRules fields;
    std::string skipCount; ///< a field; while it is 0, a missing loss is NaN
    bool isClosed = false; ///< text follows the last value, unless the line was cut
    bool isInherited = false; ///< it is used, but is no evidence for the dialect

    bool fits(std::span<const std::string> normalNames) const;
};

struct Dialect {
    static constexpr int FormatVersion = 1;

    std::string name;
    std::string base; ///< the built-in dialect that it extends
    std::string framework;
    int priority = 0;
    bool isBuiltIn = false;
    std::optional<int> stepOrigin;
    bool totalIsLastStep = false; ///< N in `i/N` is the last step's number, even when counting from 0
    Averaging averaging; ///< of losses, times and rates
    std::vector<LineRule> lines;
    std::vector<std::string> columns; ///< normal names; it reads the tables that have them all
    FieldRules fields;
    std::vector<std::string> settingPatterns;
    std::vector<std::string> launchPatterns;
    std::string json; ///< that defines it, without its samples, which are lines of someone's log

    /// Whether it says, for any line, what the field with this normal name is.
    bool names(const std::string& field) const;
};

/// `file` is for messages. Throws ReadError, naming the field that is wrong.
Dialect parseDialect(std::string_view json, const std::string& file);

} // namespace lockstep
