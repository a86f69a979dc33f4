#include "models/readers/json/Escapes.h"
#include "models/readers/json/JsonRepair.h"
#include "models/readers/json/JsonValue.h"
#include "models/sources/Limits.h"
#include "models/sources/ReadBudget.h"

#include <QScopeGuard>
#include <simdjson.h>

#include <algorithm>
#include <utility>

namespace lockstep {

namespace ondemand = simdjson::ondemand;

/// simdjson finds the tokens and checks their order. Its own numbers and strings won't do, since it refuses NaN, long
/// ids and the lone surrogates of cut answers. So each is read from the text, at the place that simdjson gives.
class JsonParser::Tokens {
public:
    struct Buffers {
        ondemand::parser parser;
        std::string json; ///< `[`, and then the text or its outline
    };

    Tokens(JsonParser& owner, Buffers& buffers)
        : m_owner(owner)
        , m_buffers(buffers)
        , m_text(owner.m_text)
        , m_start(owner.m_index)
    {
    }

    /// Leaves the owner after the value, or at the error.
    bool readInto(JsonValue& value)
    {
        std::string& json = m_buffers.json;
        const std::size_t length = (json += ']').size();
        json.append(simdjson::SIMDJSON_PADDING, ' ');
        ondemand::document document;
        ondemand::array list;
        ondemand::value first;
        if (m_buffers.parser.iterate(json.data(), length, json.size()).get(document) || document.get_array().get(list)
            || list.begin().value_unsafe() == list.end().value_unsafe() || (*list.begin()).get(first))
            return false;
        const bool isRead = read(first, value, 0);
        // A value that ends after the last token has borrowed the list's bracket.
        const char* next = nullptr;
        const bool isInside = !document.current_location().get(next);
        m_owner.m_index = m_scalarEnd > 0 ? m_scalarEnd : isInside ? indexOf(next) : m_text.size();
        return isRead && isInside;
    }

private:
    std::size_t indexOf(const char* token) const
    {
        return std::min(m_start + (token - m_buffers.json.data() - 1), m_text.size());
    }

    bool read(ondemand::value& source, JsonValue& value, std::size_t depth)
    {
        std::string_view token = source.raw_json_token();
        const std::size_t index = indexOf(std::to_address(token.begin()));
        value.position = m_owner.positionOf(index);
        if (depth > limit::JsonDepth)
            throw ReadRefused(
                Message("limit/json-depth").with("most", limit::JsonDepth).with("line", value.position.line));
        if (++m_owner.m_valueCount > limit::JsonValues)
            throw ReadRefused(Message("limit/json-values").with("most", limit::JsonValues));
        if (token.starts_with('{'))
            return readObject(source, value, depth + 1);
        if (token.starts_with('['))
            return readArray(source, value, depth + 1);
        while (!token.empty() && isJsonBlank(token.back()))
            token.remove_suffix(1);
        const std::string_view written = m_text.substr(index, token.size());
        const std::size_t end = index + written.size();
        bool isRead = true;
        if (token.starts_with('"')) {
            value.kind = JsonValue::Kind::String;
            value.text = jsonString(written.substr(1, written.size() - 2));
            isRead = !source.get_raw_json_string().error();
        } else {
            // Where a record is torn, the next one may start in the middle of a number.
            isRead = end < m_text.size() && endsJsonWord(m_text[end]) && readWord(written, value);
        }
        if (!isRead || depth == 0)
            m_scalarEnd = isRead ? end : index;
        return isRead;
    }

    static bool readWord(std::string_view word, JsonValue& value)
    {
        if (word != "true" && word != "false")
            return value.takeNumber(word) || word == "null";
        value.kind = JsonValue::Kind::Boolean;
        value.text = word;
        return true;
    }

    bool readArray(ondemand::value& source, JsonValue& list, std::size_t depth)
    {
        list.kind = JsonValue::Kind::Array;
        ondemand::array elements;
        if (source.get_array().get(elements))
            return false;
        for (auto element : elements) {
            ondemand::value item;
            if (std::move(element).get(item) || !readItem(item, list, depth))
                return false;
        }
        return true;
    }

    bool readObject(ondemand::value& source, JsonValue& object, std::size_t depth)
    {
        object.kind = JsonValue::Kind::Object;
        ondemand::object members;
        if (source.get_object().get(members))
            return false;
        for (auto member : members) {
            ondemand::field field;
            if (std::move(member).get(field))
                return false;
            const std::size_t key = indexOf(field.key().raw());
            const std::size_t keyEnd =
                m_text.rfind('"', indexOf(std::to_address(field.value().raw_json_token().begin())) - 1);
            if (!readItem(field.value(), object, depth, m_text.substr(key, keyEnd - key)))
                return false;
        }
        return true;
    }

    bool readItem(ondemand::value& source, JsonValue& holder, std::size_t depth, std::string_view key = {})
    {
        // Records in a list are mostly alike.
        const std::size_t likelySize = holder.items.empty() ? 0 : holder.items.back().items.size();
        JsonValue& item = holder.items.emplace_back();
        item.items.reserve(likelySize);
        if (key.find('\\') == std::string_view::npos)
            item.key.append(key);
        else
            item.key = jsonString(key);
        const bool isRead = read(source, item, depth);
        if (!isRead && item.items.empty())
            holder.items.pop_back();
        return isRead;
    }

    JsonParser& m_owner;
    Buffers& m_buffers;
    std::string_view m_text;
    std::size_t m_start;
    std::size_t m_scalarEnd = 0; ///< of a value that is only a scalar, or in front of a faulty one
};

JsonParser::JsonParser(std::string_view text, Position start)
    : JsonParser(text, start, start.offset)
{
}

JsonParser::JsonParser(std::string_view text, Position line, std::uint64_t offset)
    : m_text(text)
    , m_offset(offset)
    , m_line{{line.offset, line.line}, 0, text.find('\n')}
{
}

JsonValue JsonParser::next(std::size_t valuesBefore)
{
    constexpr std::size_t LongText = 1 << 18;
    thread_local Tokens::Buffers buffers;
    const std::string_view text = rest();
    const std::size_t start = m_index;
    const Line line = m_line;
    JsonValue value;
    const auto read = [&] {
        value = {};
        m_index = start;
        m_line = line;
        m_valueCount = valuesBefore;
        return Tokens(*this, buffers).readInto(value);
    };
    // Most texts are one short, sound value. Any other is cut out first, or all that follows would be indexed with it.
    const auto last = std::find_if_not(text.rbegin(), text.rend(), isJsonBlank);
    if (std::exchange(m_isFirst, false) && !text.empty() && text.size() <= LongText && (*last == '}' || *last == ']')) {
        buffers.json.assign(1, '[') += text;
        if (read())
            return value;
    }
    const JsonRepair repair = appendRepaired(text, buffers.json.assign(1, '['));
    const auto releaseLong = qScopeGuard([&] {
        if (repair.end > LongText) {
            buffers.parser = ondemand::parser();
            std::string().swap(buffers.json);
        }
    });
    const bool isRead = read();
    if (isRead || m_index >= start + repair.kept)
        m_index = start + repair.end;
    if (!isRead || !repair.isWhole) {
        const Position where = positionOf(m_index);
        m_error = Error{where, m_text.substr(m_line.start), rest().empty()};
    }
    return value;
}

std::string_view JsonParser::rest()
{
    m_index = std::find_if_not(m_text.begin() + m_index, m_text.end(), isJsonBlank) - m_text.begin();
    return m_text.substr(m_index);
}

Position JsonParser::positionOf(std::size_t index)
{
    while (m_line.end < index) {
        const std::size_t start = m_line.end + 1;
        m_line = {{m_offset + start, m_line.position.line + 1}, start, m_text.find('\n', start)};
    }
    return m_line.position;
}

} // namespace lockstep
