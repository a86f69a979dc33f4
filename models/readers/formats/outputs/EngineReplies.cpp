#include "models/readers/formats/outputs/ReplyRecords.h"
#include "models/readers/formats/outputs/TokenLists.h"

// The forms in which each engine and API writes its replies.
namespace lockstep {
namespace {

/// All that the model generated after its reasoning.
std::string textOfMessage(const JsonValue& message)
{
    std::string text = message["content"].text;
    for (const JsonValue& part : message["content"].items)
        text += part["text"].isString() ? part["text"].text : textOf(part);
    return text + message["refusal"].text + callsOf(message);
}

} // namespace

void ReplyRecords::readChoices(const JsonValue& record, const Reply& common)
{
    recognise("openai");
    if (record["usage"]["prompt_tokens"].isNumber())
        builder.notePromptLength(record["usage"]["prompt_tokens"].number);
    for (const JsonValue& choice : record["choices"].items) {
        Reply reply = common;
        const JsonValue& message = firstOf(choice, {"message", "delta"});
        const bool isChunk = choice.has("delta") || m_context == Context::Event;
        reply.answer.text = message.isObject() ? textOfMessage(message) : textOf(firstOf(choice, {"text", "turns"}));
        reply.reasoning = reasoningOf(message);
        reply.finish = finishOf(choice["finish_reason"]);
        const bool hasText = choice["text"].isString() || message["content"].isString() || !reply.answer.text.empty()
                             || !reply.reasoning.empty();
        if (!hasText && !isChunk)
            reply.finish = Finish::Failed;
        if (reply.finish == Finish::Failed)
            reply.answer.text = choice["finish_reason"].text;
        else if (!takeTokens(choice["token_ids"], choice["logprobs"], {}, reply))
            continue;
        const std::string stream = record["id"].text + '/' + textOf(choice["index"]);
        if (isChunk || (!message.isObject() && choice.has("finish_reason") && common.prompt.id.empty()))
            builder.addChunk(stream, std::move(reply), isChunk ? Chunk::Added : Chunk::Possible);
        else
            builder.add(std::move(reply));
    }
}

void ReplyRecords::readSglang(const JsonValue& record, Reply reply)
{
    recognise("sglang");
    const JsonValue& meta = record["meta_info"];
    reply.answer.text = textOf(firstOf(record, {"text", "output_ids"}));
    reply.finish = finishOf(meta["finish_reason"]);
    if (meta["prompt_tokens"].isNumber())
        builder.notePromptLength(meta["prompt_tokens"].number);
    if (reply.finish == Finish::Failed)
        reply.answer.text = meta["finish_reason"]["message"].text;
    else if (!takeTokens(record["output_ids"], meta["output_token_logprobs"], meta["output_top_logprobs"], reply))
        return;
    if (meta.has("finish_reason"))
        builder.addChunk(meta["id"].text, std::move(reply), Chunk::Cumulative);
    else
        builder.add(std::move(reply));
}

void ReplyRecords::readTgi(const JsonValue& record, Reply reply)
{
    recognise("tgi");
    const JsonValue& details = record["details"];
    const JsonValue& text = record["generated_text"];
    reply.finish = finishOf(details["finish_reason"]);
    if (record["token"].isObject()) {
        const JsonValue tokens{.kind = JsonValue::Kind::Array, .items = {record["token"]}};
        const JsonValue top{.kind = JsonValue::Kind::Array, .items = {record["top_tokens"]}};
        // Only a stream's last event has the text, and it has all of it.
        reply.answer.text = text.text;
        if (text.isString() && reply.finish == Finish::Unstated)
            reply.finish = Finish::Stop;
        if (takeTokens({}, tokens, top, reply))
            builder.addChunk({}, std::move(reply), Chunk::Added);
        return;
    }
    reply.answer.text = textOf(text);
    if (text.isNull() || reply.finish == Finish::Failed)
        fail(std::move(reply), {});
    else if (takeTokens({}, details["tokens"], details["top_tokens"], reply))
        builder.add(std::move(reply));
}

void ReplyRecords::readLmdeploy(const JsonValue& record, Position position)
{
    builder.beginRequest();
    readResponse(record, {.position = position});
}

void ReplyRecords::readResponse(const JsonValue& record, Reply reply)
{
    recognise("lmdeploy");
    reply.request = wholeNumberOf(firstOf(record, {"session_id", "index"}));
    reply.answer.text = record["text"].text;
    reply.finish = record["text"].isString() ? finishOf(record["finish_reason"]) : Finish::Failed;
    if (const auto length = record["input_token_len"].asNumber())
        builder.notePromptLength(*length);
    if (reply.finish == Finish::Failed)
        reply.answer.text = firstOf(record, {"error_message", "text"}).text;
    else if (!takeTokens(record["token_ids"], firstOf(record, {"logprobs", "log_probs"}), {}, reply))
        return;
    const std::string stream = std::to_string(reply.request.value_or(0));
    if (record.has("finish_reason"))
        builder.addChunk(stream, std::move(reply), Chunk::Possible);
    else
        builder.add(std::move(reply));
}

void ReplyRecords::readVllm(const JsonValue& record, Position position)
{
    recognise("vllm");
    builder.beginRequest();
    const JsonValue& id = record["request_id"];
    Reply common{.request = wholeNumberOf(id), .position = position};
    // A prompt that was given as tokens has no text.
    common.prompt.text = record["prompt"].isString() ? record["prompt"].text : textOf(record["prompt_token_ids"]);
    if (record["outputs"].items.empty())
        fail(common, {});
    for (const JsonValue& output : record["outputs"].items) {
        Reply reply = common;
        reply.finish = output["text"].isString() ? finishOf(output["finish_reason"]) : Finish::Failed;
        reply.answer.text = output[reply.finish == Finish::Failed ? "finish_reason" : "text"].text;
        if (reply.finish == Finish::Failed || takeTokens(output["token_ids"], output["logprobs"], {}, reply))
            builder.addChunk(textOf(id) + '/' + textOf(output["index"]), std::move(reply), Chunk::Cumulative);
    }
}

} // namespace lockstep
