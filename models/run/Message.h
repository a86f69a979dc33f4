#pragma once

#include <map>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>

namespace lockstep {

/// Something to tell the user, as data; models/text words it. The id is a code, or `code/case` where one code
/// has several wordings. Write the id as a literal in the constructor: a test finds it there and checks that
/// it has words.
class Message {
public:
    using Argument = std::variant<double, std::string>;

    Message() = default;
    explicit Message(std::string id)
        : m_id(std::move(id))
    {
    }

    template <typename T>
    Message with(std::string name, const T& value) &&
    {
        if constexpr (std::is_arithmetic_v<T>)
            m_arguments[std::move(name)] = static_cast<double>(value);
        else
            m_arguments[std::move(name)] = std::string(value);
        return std::move(*this);
    }

    const std::string& id() const { return m_id; }
    std::string_view code() const { return std::string_view(m_id).substr(0, m_id.find('/')); }
    const std::map<std::string, Argument>& arguments() const { return m_arguments; }
    /// Empty unless it has an argument of this name that is text.
    std::string text(const std::string& name) const
    {
        const auto found = m_arguments.find(name);
        const auto* value = found == m_arguments.end() ? nullptr : std::get_if<std::string>(&found->second);
        return value ? *value : std::string();
    }

    bool operator==(const Message&) const = default;

private:
    std::string m_id;
    std::map<std::string, Argument> m_arguments;
};

} // namespace lockstep
