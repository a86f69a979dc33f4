#pragma once

#include "models/run/Message.h"
#include "models/run/Source.h"

#include <algorithm>
#include <optional>
#include <string_view>

namespace lockstep {

/// JSON as logs have it: each value has its line, Python writes bare NaN and Infinity, and what stands before an error
/// or the end of a cut-off file is worth keeping.
struct JsonValue {
    enum class Kind { Null, Boolean, Number, String, Array, Object };

    Kind kind = Kind::Null;
    double number = 0;
    Position position;
    std::string key; ///< under which its object holds it
    std::string text; ///< of a string, a boolean, or a whole number too long for a double
    std::vector<JsonValue> items; ///< of an array or an object, in the order written

    bool isNumber() const { return kind == Kind::Number; }
    bool isString() const { return kind == Kind::String; }
    bool isArray() const { return kind == Kind::Array; }
    bool isObject() const { return kind == Kind::Object; }
    bool isNull() const { return kind == Kind::Null; }

    /// Returns false if the word is no number.
    bool takeNumber(std::string_view word);

    /// A null value if there is no such member.
    const JsonValue& operator[](std::string_view name) const;
    /// Unlike operator[], this tells a null member from none.
    bool has(std::string_view name) const { return std::ranges::find(items, name, &JsonValue::key) != items.end(); }
    /// A number, or a string that holds only one.
    std::optional<double> asNumber() const;
};

/// Parses the values in a text, one after another.
class JsonParser {
public:
    struct Error {
        Position position;
        std::string_view textFromLine; ///< from the start of its line to the end
        bool isCutOff = false; ///< the text ends inside a value
    };

    explicit JsonParser(std::string_view text, Position start = {.line = 1});
    /// For a text that starts at `offset`, inside the line at `line`.
    JsonParser(std::string_view text, Position line, std::uint64_t offset);

    /// As much of the next value as stands before an error. Throws ReadRefused if it is too deep or too large,
    /// together with `valuesBefore` that the caller still holds.
    JsonValue next(std::size_t valuesBefore = 0);
    /// What follows the values parsed so far, from its first character that isn't blank.
    std::string_view rest();
    /// Goes on from a later part of the text.
    void skipTo(std::string_view rest) { m_index = m_text.size() - rest.size(); }
    /// Of the line in which the rest starts.
    Position position() { return positionOf(m_index); }
    /// How many values the last one is made of, with itself and those before.
    std::size_t valueCount() const { return m_valueCount; }
    const std::optional<Error>& error() const { return m_error; }

private:
    class Tokens;
    struct Line {
        Position position;
        std::size_t start = 0; ///< in the text
        std::size_t end = 0;
    };

    /// The index must not be in an earlier line than the one before.
    Position positionOf(std::size_t index);

    std::string_view m_text;
    std::uint64_t m_offset;
    Line m_line;
    std::size_t m_index = 0;
    std::size_t m_valueCount = 0;
    bool m_isFirst = true;
    std::optional<Error> m_error;
};

} // namespace lockstep
