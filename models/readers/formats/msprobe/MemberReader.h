#pragma once

#include "models/readers/json/JsonValue.h"
#include "models/sources/ByteStream.h"

#include <functional>
#include <optional>
#include <string>

namespace lockstep {

/// Steps through a JSON object of any size, and holds only one member at a time.
class MemberReader {
public:
    /// Thrown where the text stops being JSON.
    struct SyntaxError {
        std::uint32_t line = 0;
        bool isCutOff = false;
    };

    explicit MemberReader(ByteStream& text);

    /// Calls `onKey` for each member of the next value, which must be an object. It has to take the member's value,
    /// with this function or the next.
    void readObject(const std::function<void(const std::string&)>& onKey);
    JsonValue readValue();
    void expectEnd();

private:
    /// From the next token on; empty only at the end of the text.
    std::string_view rest();
    bool take(char token);
    bool readMore(std::string_view kept, Position line);
    [[noreturn]] void fail();

    ByteStream& m_text;
    std::string m_buffer;
    std::optional<JsonParser> m_parser{std::in_place, std::string_view()};
};

} // namespace lockstep
