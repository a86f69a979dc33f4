#include "models/readers/formats/outputs/FieldNames.h"

#include "models/readers/assemble/MetricNames.h"
#include "models/readers/records/Cells.h"
#include "models/run/ExpectedAnswers.h"
#include "models/run/Run.h"
#include "models/sources/NameTables.h"

#include <re2/re2.h>

#include <algorithm>

namespace lockstep {
namespace {

enum class Meaning { Input, Reply, Expected, Remark, Unknown };

Meaning meaningByName(std::string_view key)
{
    static const RE2 input(namePattern("answers", "inputs"));
    static const RE2 remark(namePattern("answers", "remarks"));
    // Who answered, as a rule; only its values can tell.
    static const RE2 author("(?:.*_)?(?:generator|responder|by)");
    static const RE2 predicted("(?:^|_)(?:preds?|predict[a-z]*|generated|hyp|hypothesis|decoded|model)(?:_|$)");
    static const RE2 reply(namePattern("answers", "replies"));
    const std::string name = normalName(key);
    if (RE2::FullMatch(name, input))
        return Meaning::Input;
    if (isPromptField(key) || RE2::FullMatch(name, remark))
        return Meaning::Remark;
    if (namesExpectedAnswer(name))
        return RE2::PartialMatch(name, predicted) ? Meaning::Reply : Meaning::Expected;
    return RE2::PartialMatch(name, reply) && !RE2::FullMatch(name, author) ? Meaning::Reply : Meaning::Unknown;
}

// Every record of a file has the same few names.
Meaning meaningOfField(const std::string& key)
{
    constexpr std::size_t MostKept = 1000;
    thread_local std::map<std::string, Meaning> known;
    if (known.size() > MostKept)
        known.clear();
    const auto found = known.find(key);
    return found != known.end() ? found->second : known[key] = meaningByName(key);
}

bool namesMedia(const JsonValue& value)
{
    static const RE2 media(R"((?i)^data:(?:image|audio|video)/|^\S+\.(?:jpe?g|png|gif|bmp|webp|wav|flac|mp[34])$)");
    return value.isArray() ? !value.items.empty() && namesMedia(value.items.front())
                           : RE2::PartialMatch(value.text, media);
}

bool hasLetters(const JsonValue& value)
{
    static const RE2 word(R"([a-zA-Z]{2}|^[a-zA-Z]$|[^\x00-\x7F])");
    return (value.isString() && RE2::PartialMatch(value.text, word)) || std::ranges::any_of(value.items, hasLetters);
}

JsonValue firstRowOf(std::string_view head)
{
    const std::string_view header = head.substr(0, head.find_first_of("\r\n"));
    head.remove_prefix(std::min(head.find_first_not_of("\r\n", header.size()), head.size()));
    const char delimiter =
        std::ranges::max({',', '\t', ';'}, {}, [&](char c) { return std::ranges::count(header, c); });
    std::vector<std::string_view> names;
    std::vector<std::string_view> cells;
    splitCells(header, delimiter, names);
    splitCells(head.substr(0, head.find_first_of("\r\n")), delimiter, cells);
    cells.resize(names.size());
    JsonValue record{.kind = JsonValue::Kind::Object};
    for (std::size_t column = 0; column < names.size(); ++column) {
        record.items.push_back(
            {.kind = JsonValue::Kind::String, .key = normalName(names[column]), .text = std::string(cells[column])});
    }
    return record;
}

} // namespace

bool isAnswerField(std::string_view name)
{
    return std::ranges::count(AnswerFields, name) > 0;
}

bool isQuestionField(std::string_view name)
{
    return std::ranges::count(QuestionFields, name) > 0;
}

bool isPromptField(std::string_view name)
{
    return name == "id" || isQuestionField(name) || std::ranges::count(IdFields, name) > 0;
}

bool isTrainingField(std::string_view name)
{
    return metric::isLoss(name) || name == "step" || name == "_step" || name == "global_step" || name == "epoch"
           || name == "lr" || name == "learning_rate" || name == "grad_norm" || name.starts_with("step_time");
}

bool isPlainAnswerField(std::string_view name)
{
    return name == "text" || name == "output" || name == "outputs" || name == "completion";
}

bool isInputField(const JsonValue& field)
{
    const Meaning meaning = meaningOfField(field.key);
    if (meaning == Meaning::Input)
        return true;
    // The options of a question, not an engine's answers.
    if (field.key == "choices")
        return !field.items.empty() && field.items.front().isString();
    static const RE2 made("(?i)out|gen|save|result");
    return meaning != Meaning::Reply && !isPromptField(field.key) && namesMedia(field)
           && !RE2::PartialMatch(field.key, made);
}

bool isNamedLikeReply(const std::string& name)
{
    return meaningOfField(name) == Meaning::Reply;
}

bool isNamedLikeExpected(const std::string& name)
{
    return meaningOfField(name) == Meaning::Expected;
}

bool couldBeReply(const JsonValue& field)
{
    const Meaning meaning = meaningOfField(field.key);
    if (meaning == Meaning::Reply)
        return field.kind != JsonValue::Kind::Boolean;
    // A model doesn't answer with a hash or a UUID.
    static const RE2 serial("(?i)(?:[a-z]+[-_])?[0-9a-f]{8}[0-9a-f-]*");
    return meaning == Meaning::Unknown && hasLetters(field) && !RE2::FullMatch(field.text, serial)
           && !isInputField(field);
}

bool isOtherOutput(const JsonValue& field, const JsonValue& reply)
{
    static const RE2 made("(?i)output|generat|predict|respon|completion");
    // A script may keep the reply twice, as with its prompt or its special tokens, or a part that it took from it.
    return isNamedLikeReply(field.key) && field.text.find(' ') != std::string::npos && reply.isString()
           && field.text.find(reply.text) == std::string::npos && reply.text.find(field.text) == std::string::npos
           && RE2::PartialMatch(field.key, made);
}

bool scoresText(const JsonValue& field)
{
    static const RE2 score("(?i)(?:.*_)?(?:embeddings?|vector|scores?|similarity|logits)");
    return (field.isNumber() || field.isArray()) && RE2::FullMatch(field.key, score);
}

bool isLatencyField(const JsonValue& field)
{
    static const RE2 latency("(?i)latency|elapsed|ttft|(?:inference|generation|response)_time");
    return field.isNumber() && RE2::PartialMatch(field.key, latency);
}

JsonValue firstRecordOf(std::string_view head)
{
    JsonParser parser(head);
    if (!parser.rest().starts_with('{') && !parser.rest().starts_with('['))
        return firstRowOf(head);
    JsonValue value = parser.next();
    for (const std::string_view name : {"results", "data", "records", "samples"}) {
        if (value[name].isArray())
            value = JsonValue(value[name]);
    }
    while (value.isArray() && !value.items.empty())
        value = JsonValue(value.items.front());
    return value;
}

std::string_view replyFieldAmong(const std::vector<std::string>& names)
{
    const auto* found = std::ranges::find_first_of(AnswerFields, names);
    return found == AnswerFields.end() ? std::string_view() : *found;
}

} // namespace lockstep
