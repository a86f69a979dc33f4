#include "models/readers/formats/outputs/ReplyRecords.h"
#include "models/readers/formats/outputs/TokenLists.h"

namespace lockstep {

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
