#include "models/readers/formats/outputs/ReplyRecords.h"

#include "models/readers/assemble/MetricNames.h"
#include "models/readers/formats/outputs/EngineSettings.h"
#include "models/readers/formats/outputs/FailedRequests.h"
#include "models/readers/formats/outputs/FieldNames.h"
#include "models/readers/formats/outputs/TokenLists.h"
#include "models/readers/numbers/Numbers.h"
#include "models/run/Ranges.h"

#include <fmt/format.h>

#include <QCryptographicHash>
#include <algorithm>
#include <set>

namespace lockstep {
namespace {

/// An image may be there in full, as base64.
std::string shortened(const std::string& input)
{
    constexpr std::size_t LongestName = 1000;
    if (input.size() <= LongestName || input.find(' ') != std::string::npos)
        return input;
    return "sha256:" + QCryptographicHash::hash(input, QCryptographicHash::Sha256).toHex().toStdString();
}

void takePrompt(const JsonValue& record, OutputPrompt& prompt)
{
    for (const std::string_view name : IdFields) {
        if (prompt.id.empty())
            prompt.id = textOf(record[name]);
    }
    // An object's `id` is the server's own where it stands beside its choices, and differs every time.
    if (prompt.id.empty() && !record.has("choices") && !record.has("object"))
        prompt.id = textOf(record["id"]);
    if (!prompt.text.empty())
        return;
    const auto add = [&](const std::string& part) {
        prompt.text += (prompt.text.empty() || part.empty() ? "" : "\n") + part;
    };
    for (const std::string_view name : QuestionFields)
        add(textOf(record[name]));
    std::set<std::string> inputs;
    for (const JsonValue& field : record.items) {
        if (const std::string text = isInputField(field) ? textOf(field) : ""; !text.empty())
            inputs.insert(shortened(text));
    }
    // Alone, they don't say what was asked of them, so the id stays what tells the prompt.
    if (!prompt.text.empty() || prompt.id.empty())
        std::ranges::for_each(inputs, add);
}

/// The other fields that may be what the model said.
std::vector<RivalField> rivalsOf(const JsonValue& record, std::string_view reply)
{
    std::vector<RivalField> rivals;
    for (const JsonValue& field : record.items) {
        // Calls are in the answer already, without their ids.
        if (field.key == "tool_calls" || field.key == "function_call")
            continue;
        if (field.key != reply && couldBeReply(field))
            rivals.push_back({field.key, std::hash<std::string>()(textOf(field)), isNamedLikeReply(field.key),
                              isOtherOutput(field, record[reply])});
        else if (reply == "text" && scoresText(field))
            rivals.push_back({field.key, std::hash<std::string>()(textOf(field)), true});
        else if (isNamedLikeExpected(field.key))
            rivals.push_back({normalName(field.key), std::hash<std::string>()(textOf(field)), false});
    }
    return rivals;
}

/// A call's id is left out, since the server makes it up.
std::string textOfCall(const JsonValue& call)
{
    const JsonValue& function = call["function"].isObject() ? call["function"] : call;
    const JsonValue& arguments = firstOf(function, {"arguments", "args", "input", "parameters"});
    if (!arguments.isNull())
        return function["name"].text + textOf(arguments);
    std::string text = function.text;
    for (const JsonValue& field : function.items) {
        if (field.key != "id" && !field.key.ends_with("call_id") && field.key != "index" && field.key != "type")
            text += textOf(field);
    }
    return text;
}

} // namespace

const JsonValue& firstOf(const JsonValue& record, std::initializer_list<std::string_view> names)
{
    const auto* found = std::ranges::find_if(names, [&](std::string_view name) { return !record[name].isNull(); });
    return record[found == names.end() ? *names.begin() : *found];
}

std::string textOf(const JsonValue& value)
{
    if (value.isNumber() && value.text.empty())
        return fmt::format("{}", value.number);
    if (value["role"].isString() && value["content"].isString())
        return value["role"].text + ": " + value["content"].text;
    auto parts = mapped(value.items, [&](const JsonValue& item) {
        return value.isObject() ? item.key + ": " + textOf(item) : textOf(item);
    });
    if (value.isObject())
        std::ranges::sort(parts);
    return value.text + joinedWith(parts, "\n");
}

std::string reasoningOf(const JsonValue& message)
{
    std::string reasoning;
    for (const std::string_view name : {"reasoning_content", "reasoning", "reasoning_details"}) {
        const JsonValue& value = message[name];
        std::string text;
        for (const JsonValue& part : value.isArray() ? std::span(value.items) : std::span(&value, 1))
            text += textOf(part.isObject() ? firstOf(part, {"text", "summary", "content"}) : part);
        if (text != reasoning)
            reasoning += text;
    }
    return reasoning;
}

std::string callsOf(const JsonValue& message)
{
    std::string text;
    for (const std::string_view name : {"function_call", "tool_calls"}) {
        // Tables and some scripts keep them as text.
        const JsonValue& written = message[name];
        JsonParser parser(written.text);
        const JsonValue parsed = parser.next();
        if (written.isString() && written.text != "None"
            && (parser.error() || (!parsed.isArray() && !parsed.isObject() && !parsed.isNull())))
            text += written.text;
        const JsonValue& calls = written.isString() ? parsed : written;
        for (const JsonValue& call : calls.isObject() ? std::span(&calls, 1) : std::span(calls.items))
            text += textOfCall(call);
    }
    return text;
}

Finish finishOf(const JsonValue& reason)
{
    const std::string& name = reason.isObject() ? reason["type"].text : reason.text;
    if (name.empty() || name == "None")
        return Finish::Unstated;
    if (name == "length" || name == "max_tokens" || name == "model_length")
        return Finish::Length;
    return name == "error" || name == "abort" || name == "cancelled" || name == "timeout" ? Finish::Failed
                                                                                          : Finish::Stop;
}

bool ReplyRecords::read(const JsonValue& record, Position position, Context context)
{
    if (record.isArray()) {
        const auto holdsAnswer = [&](const JsonValue& item) { return read(item, position, context); };
        return std::ranges::count_if(record.items, holdsAnswer) > 0;
    }
    m_context = context;
    builder.beginRequest();
    for (const JsonValue& field : record.items)
        sawTraining = sawTraining || (field.isNumber() && isTrainingField(field.key));
    if (readRecord(record, {.position = position}))
        return true;
    // A document may keep its records in a list, beside its settings.
    const JsonValue& list = firstOf(record, {"results", "data", "records", "samples"});
    if (context == Context::Records && list.isArray() && !list.items.empty()) {
        const auto holdsAnswer = [&](const JsonValue& item) { return read(item, item.position, context); };
        return std::ranges::count_if(list.items, holdsAnswer) > 0;
    }
    m_others += context == Context::Records ? 1 : 0;
    return false;
}

bool ReplyRecords::readRecord(const JsonValue& record, Reply reply)
{
    if (!record.isObject())
        return false;
    if (!record["doc_id"].isNull() && record["resps"].isArray()) {
        readHarness(record, reply.position);
        return true;
    }
    takePrompt(record, reply.prompt);
    if (const auto request = wholeNumberOf(firstOf(record, {"session_id", "request_index"})))
        reply.request = request;
    const bool isBatchLine = record.has("custom_id") && (record.has("response") || record.has("error"));
    if (isBatchLine)
        recognise("openai-batch");
    if (m_context != Context::Log || record.has("choices"))
        stateRequestSettings(record, reply.position.line, builder);

    if (const auto error = errorOf(record)) {
        // A set whose requests all failed is a set all the same.
        m_hasWords = m_hasWords || (!reply.prompt.isUnnamed() && !plainNumber(textOf(record["error"])));
        fail(std::move(reply), *error);
        return true;
    }
    if (record["choices"].isArray() && !record["choices"].items.empty() && record["choices"].items[0].isObject())
        readChoices(record, reply);
    else if (record["meta_info"].isObject() && (record.has("text") || record.has("output_ids")))
        readSglang(record, std::move(reply));
    else if (record.has("generated_text") && (record.has("details") || record.items.size() == 1))
        readTgi(record, std::move(reply));
    else if (record.has("generate_token_len") && record.has("text"))
        readResponse(record, std::move(reply));
    else if (record["choices"].isArray() && record.has("usage") && record["choices"].items.empty()
             && (m_context == Context::Event || record["object"].text.ends_with("chunk")))
        return true;
    else if (record["body"].isObject() && (record.has("status_code") || record["body"].has("choices")))
        return readRecord(record["body"], std::move(reply));
    else
        return (m_context == Context::Records || isBatchLine) && readPlain(record, std::move(reply));
    return true;
}

bool ReplyRecords::readPlain(const JsonValue& record, Reply reply)
{
    const auto* name = std::ranges::find_if(AnswerFields, [&](std::string_view n) { return record.has(n); });
    if (name == AnswerFields.end()) {
        if ((reply.prompt.isUnnamed() && !record.has("detail")) || record.has("url"))
            return false;
        ++m_others;
        fail(std::move(reply), textOf(record["detail"]));
        return true;
    }
    if (auto fault = faultBesideReply(record)) {
        m_hasWords = m_hasWords || !reply.prompt.isUnnamed();
        fail(std::move(reply), std::move(*fault));
        return true;
    }
    if (const auto latency =
            builder.wantsLatency() ? std::ranges::find_if(record.items, isLatencyField) : record.items.end();
        latency != record.items.end())
        builder.noteLatency(latency->number);
    const JsonValue& value = record[*name];
    for (const auto* other = name + 1; other != AnswerFields.end(); ++other) {
        if (*other != "text" && !record[*other].isNull() && textOf(record[*other]) != textOf(value))
            builder.doubtOnce(Message("answer-field").with("field", *name).with("other", *other), reply.position);
    }
    if (*name != "text" && reply.prompt.id.empty()
        && std::ranges::none_of(record.items, isQuestionField, &JsonValue::key))
        reply.prompt.text.insert(0, record["text"].text);
    if (!value.isObject()) {
        reply.rivals = rivalsOf(record, *name);
        reply.isPlainField = isPlainAnswerField(*name);
    }
    const bool isAsked = !reply.prompt.isUnnamed();
    reply.finish = finishOf(firstOf(record, {"finish_reason", "stop_reason"}));
    reply.reasoning = reasoningOf(record);
    const std::string calls = callsOf(record);
    const auto readOne = [&](const JsonValue& item) {
        Reply one = reply;
        if (item.isObject() && readRecord(item, one))
            return;
        // An answer in a form that isn't known must not pass for one that is.
        if (item.isObject() || item.isArray())
            return builder.lose(Message("bad-record/answer-form").with("field", *name), reply.position);
        ++m_plain;
        one.answer.text = textOf(item) + calls;
        m_hasWords = m_hasWords || !plainNumber(one.answer.text) || (isAsked && !plainNumber(one.prompt.text));
        if ((item.isNull() && calls.empty()) || one.finish == Finish::Failed)
            return fail(std::move(one), record["finish_reason"].text);
        if (value.items.size() > 1
            || takeTokens(firstOf(record, {"token_ids", "output_token_ids", "output_ids"}),
                          firstOf(record, {"logprobs", "token_logprobs", "output_logprobs", "log_probs"}),
                          record["top_logprobs"], one))
            builder.add(std::move(one));
    };
    if (!value.isArray())
        readOne(value);
    else if (value.items.empty())
        fail(reply, {});
    for (const JsonValue& item : value.isArray() ? std::span(value.items) : std::span<const JsonValue>()) {
        // With nothing asked, a list holds the answers to as many requests.
        if (!isAsked) {
            builder.beginRequest();
            reply.position = item.position.line > 0 ? item.position : reply.position;
        }
        readOne(item);
    }
    return true;
}

bool ReplyRecords::takeTokens(const JsonValue& ids, const JsonValue& logprobs, const JsonValue& top, Reply& reply)
{
    const bool isSound = readTokens(ids, logprobs, top, reply.answer, builder);
    if (!isSound)
        builder.lose(Message("bad-record/tokens"), reply.position);
    return isSound;
}

void ReplyRecords::fail(Reply reply, std::string cause)
{
    reply.answer = {.text = std::move(cause)};
    reply.finish = Finish::Failed;
    builder.add(std::move(reply));
}

void ReplyRecords::recognise(const char* engine)
{
    if (m_engine.empty())
        m_engine = engine;
}

} // namespace lockstep
