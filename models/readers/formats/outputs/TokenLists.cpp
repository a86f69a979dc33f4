#include "models/readers/formats/outputs/TokenLists.h"

#include "models/readers/numbers/Numbers.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace lockstep {
namespace {

std::optional<std::int64_t> whole(std::optional<double> number)
{
    if (!number || !(std::abs(*number) < 9e15) || *number != std::trunc(*number))
        return {};
    return static_cast<std::int64_t>(*number);
}

struct Entry {
    std::optional<std::int64_t> id;
    const std::string* text = nullptr;
    double logprob = NoLogprob;
};

class TokenReader {
public:
    TokenReader(const JsonValue& ids, Answer& answer, OutputBuilder& builder)
        : m_ids(ids.items)
        , m_answer(answer)
        , m_builder(builder)
    {
    }

    bool readIds()
    {
        for (const JsonValue& item : m_ids) {
            const auto id = wholeNumberOf(item);
            m_isSound = m_isSound && id;
            m_answer.tokens.push_back(m_builder.token(id, nullptr));
        }
        return m_isSound;
    }

    /// `texts` has the tokens' texts where the entries are bare numbers.
    bool readList(const std::vector<JsonValue>& list, const std::vector<JsonValue>& texts,
                  const std::vector<JsonValue>& tops)
    {
        const bool idsFit = m_ids.size() >= list.size();
        m_answer.logprobs.reserve(list.size());
        m_answer.tokens.reserve(list.size());
        for (std::size_t position = 0; position < list.size(); ++position) {
            const JsonValue& item = list[position];
            const auto listedId = idsFit ? wholeNumberOf(m_ids[position]) : std::nullopt;
            const bool isMap = item.isObject() && !item.items.empty() && plainNumber(item.items.front().key);
            Entry entry = isMap ? chosenOf(item, listedId) : entryOf(item);
            if (position < texts.size())
                name(entry, texts[position].text);
            entry.id = entry.id ? entry.id : listedId;
            m_answer.logprobs.push_back(entry.logprob);
            if (entry.id || entry.text)
                m_answer.tokens.push_back(m_builder.token(entry.id, entry.text));
            readTop(isMap ? item : position < tops.size() ? tops[position] : item["top_logprobs"], isMap);
        }
        if (m_answer.top.empty())
            m_answer.topEnds.clear();
        if (m_answer.tokens.size() != list.size())
            m_answer.tokens.clear();
        return m_isSound;
    }

private:
    double logprobOf(const JsonValue& value)
    {
        const auto number = value.asNumber();
        m_isSound = m_isSound && (number || value.isNull());
        // A token that had no chance was chosen, which is as much a fault as NaN.
        if (number && std::isinf(*number))
            return std::nan("");
        if (!number || *number <= -9999)
            return NoLogprob;
        return *number < 1e30 ? *number : std::nan("");
    }

    // vLLM writes ids in place of texts when it is asked to.
    static void name(Entry& entry, const std::string& text)
    {
        constexpr std::string_view Prefix = "token_id:";
        if (const auto id = text.starts_with(Prefix) ? whole(plainNumber(text.substr(Prefix.size()))) : std::nullopt)
            entry.id = id;
        else
            entry.text = &text;
    }

    Entry entryOf(const JsonValue& item)
    {
        Entry entry;
        if (item.isArray() && item.items.size() >= 2) {
            entry = {wholeNumberOf(item.items[1]), nullptr, logprobOf(item.items[0])};
            entry.text = item.items.size() > 2 && item.items[2].isString() ? &item.items[2].text : nullptr;
        } else if (item.isObject()) {
            for (const JsonValue& field : item.items) {
                const std::string_view key = field.key;
                if (key == "logprob")
                    entry.logprob = logprobOf(field);
                else if (key == "id" || key == "token_id")
                    entry.id = wholeNumberOf(field);
                else if (field.isString() && (key == "token" || key == "text" || key == "decoded_token"))
                    name(entry, field.text);
            }
            nameByBytes(entry, item);
        } else {
            entry.logprob = logprobOf(item);
        }
        return entry;
    }

    // Every part of a character is written as U+FFFD, so only its bytes tell it from another.
    void nameByBytes(Entry& entry, const JsonValue& item)
    {
        if (!entry.text || entry.text->find("\xEF\xBF\xBD") == std::string::npos || item["bytes"].items.empty())
            return;
        m_bytes.clear();
        for (const JsonValue& byte : item["bytes"].items)
            m_bytes += fmt::format("\\x{:02x}", wholeNumberOf(byte).value_or(0));
        entry.text = &m_bytes;
    }

    Entry chosenOf(const JsonValue& map, std::optional<std::int64_t> id)
    {
        Entry entry = id ? entryOf(map[std::to_string(*id)]) : Entry();
        entry.id = id;
        return entry;
    }

    void readTop(const JsonValue& top, bool keysAreIds)
    {
        const std::size_t start = m_answer.top.size();
        for (const JsonValue& item : top.items) {
            Entry entry = entryOf(item);
            if (keysAreIds)
                entry.id = whole(plainNumber(item.key));
            else if (top.isObject())
                name(entry, item.key);
            if (std::isfinite(entry.logprob) && (entry.id || entry.text))
                m_answer.top.push_back({m_builder.token(entry.id, entry.text), static_cast<float>(entry.logprob)});
        }
        const auto added = std::span(m_answer.top).subspan(start);
        if (!std::ranges::is_sorted(added, std::greater(), &TopToken::logprob))
            std::ranges::stable_sort(added, std::greater(), &TopToken::logprob);
        m_answer.topEnds.push_back(m_answer.top.size());
    }

    const std::vector<JsonValue>& m_ids;
    Answer& m_answer;
    OutputBuilder& m_builder;
    std::string m_bytes;
    bool m_isSound = true;
};

} // namespace

std::optional<std::int64_t> wholeNumberOf(const JsonValue& value)
{
    return whole(value.asNumber());
}

bool readTokens(const JsonValue& ids, const JsonValue& logprobs, const JsonValue& top, Answer& answer,
                OutputBuilder& builder)
{
    if (ids.isString() || logprobs.isString())
        return false;
    TokenReader reader(ids, answer, builder);
    const JsonValue& list = logprobs.isArray()              ? logprobs
                            : logprobs["content"].isArray() ? logprobs["content"]
                                                            : logprobs["token_logprobs"];
    if (list.items.empty())
        return reader.readIds();
    return reader.readList(list.items, logprobs["tokens"].items,
                           (top.isArray() ? top : logprobs["top_logprobs"]).items);
}

} // namespace lockstep
