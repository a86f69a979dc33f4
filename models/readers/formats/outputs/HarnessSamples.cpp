#include "models/readers/formats/outputs/EngineSettings.h"
#include "models/readers/formats/outputs/ReplyRecords.h"

#include <algorithm>
#include <cmath>

// lm-evaluation-harness writes a line for each document. `arguments` has its requests, each a context and then either
// the settings to generate with or a continuation to score. `resps` has a list of repeats for each request.
namespace lockstep {
namespace {

const JsonValue& partOf(const JsonValue& list, std::size_t index)
{
    static const JsonValue none;
    return index < list.items.size() ? list.items[index] : none;
}

/// The answer to requests that are scored, such as the choices of a question. Empty if a score is no number.
std::optional<Answer> scoredAnswer(const JsonValue& requests, const JsonValue& responses, OutputBuilder& builder)
{
    Answer answer;
    for (std::size_t index = 0; index < requests.items.size(); ++index) {
        const JsonValue& response = partOf(responses.items[index], 0);
        const auto score = (response.isArray() ? partOf(response, 0) : response).asNumber();
        if (!score)
            return {};
        const std::string choice = std::to_string(index + 1) + ':' + partOf(requests.items[index], 1).text;
        answer.tokens.push_back(builder.token({}, &choice));
        answer.logprobs.push_back(std::isfinite(*score) ? *score : std::nan(""));
        if (index == 0 || *score > *std::ranges::max_element(std::span(answer.logprobs).first(index)))
            answer.text = choice;
    }
    // With no choice to make, what counts is whether the continuation was the likeliest, or else the score itself.
    if (const JsonValue& only = partOf(responses.items.front(), 0); requests.items.size() == 1)
        answer.text = textOf(only.isArray() ? partOf(only, 1) : only);
    return answer;
}

} // namespace

void ReplyRecords::readHarness(const JsonValue& record, Position position)
{
    recognise("lm-eval");
    const JsonValue& requests = record["arguments"];
    const JsonValue& responses = record["resps"];
    const auto lose = [&] { builder.lose(Message("bad-record/answer-form").with("field", "resps"), position); };
    if (requests.items.empty() || requests.items.size() != responses.items.size())
        return lose();

    // A document is written again for each filter, with the same responses. Those are no repeats.
    const std::string& filter = record["filter"].text;
    const std::size_t document = std::hash<std::string>()(textOf(record["doc_id"]) + '\n' + textOf(requests));
    if (const auto [first, isNew] = m_firstFilters.try_emplace(document, filter);
        !isNew && (filter.empty() || filter != first->second))
        return;

    Reply reply{.position = position};
    if (!partOf(requests.items.front(), 1).isObject()) {
        std::string context;
        for (const JsonValue& request : requests.items) {
            // Choices mostly share their context.
            if (const std::string own = textOf(partOf(request, 0)); own != std::exchange(context, own))
                reply.prompt.text.append(reply.prompt.text.empty() ? "" : "\n").append(context);
            reply.prompt.text.append("\n").append(partOf(request, 1).text);
        }
        auto answer = scoredAnswer(requests, responses, builder);
        if (!answer)
            return lose();
        reply.answer = std::move(*answer);
        return builder.add(std::move(reply));
    }
    for (std::size_t index = 0; index < requests.items.size(); ++index) {
        stateRequestSettings(partOf(requests.items[index], 1), position.line, builder);
        reply.prompt.text = textOf(partOf(requests.items[index], 0));
        builder.beginRequest();
        if (responses.items[index].items.empty())
            lose();
        for (const JsonValue& repeat : responses.items[index].items) {
            reply.answer.text = textOf(repeat);
            reply.finish = repeat.isNull() ? Finish::Failed : Finish::Unstated;
            builder.add(reply);
        }
    }
}

} // namespace lockstep
