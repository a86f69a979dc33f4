#include "models/readers/formats/outputs/PrintedResponses.h"

#include "models/readers/formats/outputs/PythonValue.h"
#include "models/run/Characters.h"
#include "models/sources/Limits.h"

#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <utility>

namespace lockstep {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view Call = "Response(";
constexpr std::string_view VllmCall = "RequestOutput(request_id=";
constexpr std::string_view TextKey = "text=";
constexpr std::size_t Nowhere = std::string_view::npos;

std::size_t findWord(std::string_view text, std::string_view word, std::size_t from = 0)
{
    std::size_t at = text.find(word, from);
    while (at != Nowhere && at > 0 && (isAlphanumeric(text[at - 1]) || text[at - 1] == '_')) {
        // A colour code ends in a letter.
        if (text[at - 1] == 'm' && text.substr(at - std::min<std::size_t>(at, 12), 12).find('\x1b') != Nowhere)
            break;
        at = text.find(word, at + 1);
    }
    return at;
}

std::size_t findCall(std::string_view text)
{
    for (std::size_t at = findWord(text, Call); at != Nowhere; at = findWord(text, Call, at + 1)) {
        if (const auto rest = trimmed(text.substr(at + Call.size())); TextKey.starts_with(rest.substr(0, 5)))
            return at;
    }
    return Nowhere;
}

bool startsFields(std::string_view line)
{
    static const RE2 first(R"((?:input|generate)_token_len=\d+\s*)");
    return (line.starts_with("input_") || line.starts_with("generate_")) && RE2::FullMatch(line, first);
}

bool startsText(std::string_view line)
{
    return line.starts_with(TextKey) || line.starts_with("[text=");
}

// print() writes the text as it is. repr() writes a literal, in double quotes only if it holds a single one.
std::optional<std::string> literalOf(std::string_view text)
{
    const bool mayBeRepr = text.starts_with('\'') || text.find('\'') != Nowhere;
    auto value = mayBeRepr ? takePythonString(text) : std::nullopt;
    return trimmed(text).empty() ? value : std::nullopt;
}

} // namespace

PrintedResponses::PrintedResponses(ReplyRecords& records)
    : m_records(records)
{
}

bool PrintedResponses::read(const SourceLine& line)
{
    const bool followsReturn = std::exchange(m_lastLine, line.position.line) == line.position.line;
    if (m_part == Part::Fields) {
        if (readField(line.text, line.position))
            return true;
        endFields();
    }
    if (m_part != Part::Call && startsFields(line.text)) {
        if (m_part == Part::Text) {
            endText();
        } else {
            m_start = line.position;
            m_isBroken = true;
        }
        m_part = Part::Fields;
        return readField(line.text, line.position);
    }
    if (m_part == Part::Text) {
        // A literal is whole on its line, so a text after it means that its fields are lost.
        const bool restarts = startsText(line.text) && (!m_isCertain || literalOf(m_text));
        if (restarts || m_text.size() > limit::RowBytes) {
            finish();
        } else {
            m_text.append(1, followsReturn ? '\r' : '\n').append(line.text);
            if (m_isCertain)
                return true;
        }
    }
    if (m_part != Part::Call && startsText(line.text))
        return startText(line.text, line.position, true);
    if (readCalls(line.text, line.position))
        return true;
    if (m_part == Part::None && !trimmed(line.text).starts_with('{'))
        startText(line.text, line.position, false);
    return false;
}

void PrintedResponses::finish()
{
    if (m_part == Part::Fields)
        endFields();
    else if (m_part == Part::Call || (m_part == Part::Text && m_isCertain))
        lose();
    m_part = Part::None;
}

bool PrintedResponses::readCalls(std::string_view text, Position position)
{
    bool found = m_part == Part::Call;
    while (m_part != Part::Call || continueCall(text)) {
        const std::size_t at = std::min(findCall(text), findWord(text, VllmCall));
        if (at == Nowhere)
            break;
        m_text = text.substr(at).starts_with(Call) ? Call : VllmCall;
        text.remove_prefix(at + m_text.size());
        m_part = Part::Call;
        m_start = position;
        m_depth = 1;
        found = true;
    }
    return found;
}

// Takes the text up to the call's end, and returns false if it goes on in the next line, as a tensor does.
bool PrintedResponses::continueCall(std::string_view& text)
{
    char quote = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char next = text[index];
        if (quote != 0) {
            index += next == '\\' ? 1 : 0;
            quote = next == quote ? '\0' : quote;
        } else if (next == '\'' || next == '"') {
            quote = next;
        } else if (next == 'R' && (text.substr(index).starts_with(Call) || text.substr(index).starts_with(VllmCall))) {
            text.remove_prefix(index);
            lose();
            return true;
        } else if (next == '(') {
            ++m_depth;
        } else if (next == ')' && --m_depth == 0) {
            m_text += text.substr(0, index + 1);
            text.remove_prefix(index + 1);
            endCall();
            return true;
        }
    }
    m_text.append(text).append(1, '\n');
    if (quote != 0 || m_text.size() > limit::RowBytes)
        lose();
    return false;
}

void PrintedResponses::endCall()
{
    std::string_view text = m_text;
    const auto record = takePythonValue(text);
    if (!record)
        return lose();
    if (m_text.starts_with(VllmCall))
        m_records.readVllm(*record, m_start);
    else
        m_records.readLmdeploy(*record, m_start);
    m_part = Part::None;
}

bool PrintedResponses::startText(std::string_view text, Position position, bool isCertain)
{
    const std::size_t at = findWord(text, TextKey);
    if (at == Nowhere)
        return false;
    m_part = Part::Text;
    m_start = position;
    m_text = text.substr(at + TextKey.size());
    m_isCertain = isCertain;
    return true;
}

void PrintedResponses::endText()
{
    m_fields = {.kind = JsonValue::Kind::Object};
    m_fields.items.push_back(
        {.kind = JsonValue::Kind::String, .key = "text", .text = literalOf(m_text).value_or(m_text)});
    m_isBroken = false;
}

bool PrintedResponses::readField(std::string_view text, Position position)
{
    static constexpr std::array Keys{"input_token_len"sv, "generate_token_len"sv, "finish_reason"sv, "token_ids"sv,
                                     "logprobs"sv,        "log_probs"sv,          "index"sv,         "session_id"sv};
    const std::string_view key = text.substr(0, text.find('='));
    const bool isTensor = key.starts_with("logits") || key.starts_with("last_hidden_state");
    if (key.size() == text.size() || (!isTensor && std::ranges::find(Keys, key) == Keys.end())
        || !m_fields[key].isNull())
        return false;
    text.remove_prefix(key.size() + 1);
    if (!isTensor) {
        auto value = takePythonValue(text);
        m_isBroken = m_isBroken || !value;
        m_fields.items.emplace_back(std::move(value).value_or(JsonValue())).key = key;
    }
    // In a printed list, the next one starts where this one ends.
    if (findWord(text, TextKey) != Nowhere) {
        endFields();
        startText(text, position, true);
    }
    return true;
}

void PrintedResponses::endFields()
{
    if (m_isBroken)
        lose();
    else
        m_records.readLmdeploy(m_fields, m_start);
    m_fields = {};
    m_part = Part::None;
}

void PrintedResponses::lose()
{
    m_records.builder.lose(Message("bad-record/response"), m_start);
    m_part = Part::None;
}

} // namespace lockstep
