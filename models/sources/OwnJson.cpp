#include "models/sources/OwnJson.h"

#include "models/run/Ranges.h"
#include "models/sources/ByteStream.h"
#include "models/sources/Limits.h"
#include "models/sources/NameTables.h"

#include <QFile>

#include <mutex>
#include <sstream>

namespace lockstep {

nlohmann::json parseOwnJson(std::string_view text, const Message& failure)
{
    // Copying a value, or writing it, takes stack for each level.
    const auto limitDepth = [](int depth, nlohmann::json::parse_event_t, nlohmann::json&) {
        if (std::cmp_greater(depth, limit::JsonDepth))
            throw std::length_error("too deeply nested");
        return true;
    };
    std::stringbuf bytes{std::string(text)};
    try {
        return nlohmann::json::parse(std::istream(&bytes), limitDepth);
    } catch (const std::exception& error) {
        // The library's words start with an id and a place, and end with a quotation from the file.
        std::string_view cause = error.what();
        cause = cause.substr(0, std::min(cause.find("; last read"), cause.find(" parsing '")));
        if (const std::size_t lead = cause.find(" - "); lead != std::string_view::npos)
            cause.remove_prefix(lead + 3);
        else if (cause.starts_with('['))
            cause.remove_prefix(cause.find(' ') + 1);
        const std::streamoff read = bytes.pubseekoff(0, std::ios::cur, std::ios::in);
        const auto line = std::ranges::count(text.substr(0, std::max<std::streamoff>(read, 1) - 1), '\n') + 1;
        throw ReadError(Message(failure).with("line", line).with("cause", cause));
    }
}

std::string ownJsonText(const nlohmann::json& value, int indent)
{
    return value.dump(indent, ' ', false, nlohmann::json::error_handler_t::replace);
}

const nlohmann::json& builtInJson(const std::string& name)
{
    static std::mutex mutex;
    static std::map<std::string, nlohmann::json> tables;
    const std::scoped_lock lock(mutex);
    nlohmann::json& table = tables[name];
    if (QFile file(QString::fromStdString(":/" + name + ".json")); table.is_null() && file.open(QIODevice::ReadOnly))
        table = parseOwnJson(file.readAll().toStdString(), Message("dialect/not-json").with("file", name));
    if (table.is_null())
        throw std::logic_error("the built-in table " + name + " is missing");
    return table;
}

std::string namePattern(const std::string& table, const std::string& key)
{
    return patternOf(builtInJson("names/" + table).at(key));
}

const nlohmann::json& memberOf(const nlohmann::json& value, const std::string& key)
{
    static const nlohmann::json null;
    const auto found = value.find(key);
    return found == value.end() ? null : *found;
}

std::string textOf(const nlohmann::json& value)
{
    return value.is_string() ? value.get<std::string>() : std::string();
}

std::vector<std::string> textsOf(const nlohmann::json& value)
{
    return mapped(value, textOf);
}

std::string patternOf(const nlohmann::json& value)
{
    return "(?:" + joinedWith(textsOf(value), "|") + ")";
}

} // namespace lockstep
