#include "models/analysis/outputs/OutputComparison.h"
#include "tests/support/Loading.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

/// Ten records with these fields, where ' stands for " and # for the record's number, after two with real answers.
std::string recordsWith(const std::string& fields)
{
    std::string text = "{'prompt': 'x', 'text': 'one'}\n{'prompt': 'y', 'text': 'two'}\n";
    for (char number = '0'; number <= '9'; ++number) {
        std::string record = "{'prompt': 'q#', " + fields + "}\n";
        std::ranges::replace(record, '#', number);
        text += record;
    }
    std::ranges::replace(text, '\'', '"');
    return text;
}

std::string outcomeOfAnswers(const std::string& first, const std::string& second)
{
    const LoadResult loaded = loadFiles({{"a.jsonl", recordsWith(first)}, {"b.jsonl", recordsWith(second)}});
    REQUIRE(itemsOf<OutputFile>(loaded.items).size() == 2);
    const OutputTotals totals = compareOutputs(itemsOf<OutputFile>(loaded.items), {})->totals;
    return totals.verdict == Verdict::Pass ? "pass" : std::string(totals.findings.at(0).code());
}

} // namespace

TEST_CASE("A label that differs between sets may be the reply, and a generator's name is none")
{
    CHECK(outcomeOfAnswers("'text': 't#', 'label': 'cat'", "'text': 't#', 'label': 'dog'") == "reply-field-unclear");
    CHECK(outcomeOfAnswers("'text': 't#', 'Label': 0", "'text': 't#', 'Label': 1") == "reply-field-unclear");
    CHECK(outcomeOfAnswers("'text': 't#', 'label': 'c#'", "'text': 't#', 'label': 'c#'") == "pass");
    CHECK(outcomeOfAnswers("'text': 't#', 'label': 'c#'", "'text': 't#'") == "pass");
    CHECK(outcomeOfAnswers("'text': 't#', 'generator': 'gpu'", "'text': 't#', 'generator': 'npu'") == "pass");
    CHECK(outcomeOfAnswers("'text': 't#', 'generator': 'so #'", "'text': 't#', 'generator': 'no #'")
          == "reply-field-unclear");
}

TEST_CASE("Answers that are mostly placeholders or error texts show nothing")
{
    for (const std::string text :
         {"None", "!!!!!!", "</s></s>", "<|im_end|> ", "Error code: 429, id #", "TimeoutError: # s"}) {
        CAPTURE(text);
        CHECK(outcomeOfAnswers("'text': '" + text + "'", "'text': '" + text + "'") == "empty-answers");
    }
    for (const std::string text : {"None of the #", "<s> It is #</s>", "Error bars show #"}) {
        CAPTURE(text);
        CHECK(outcomeOfAnswers("'text': '" + text + "'", "'text': '" + text + "'") == "pass");
    }
}

TEST_CASE("Tool calls beside a plain reply are part of the answer, without their ids")
{
    const auto call = [](const std::string& reply, const std::string& id, const std::string& city) {
        return "'response': " + reply + ", 'tool_calls': [{'id': '" + id
               + "', 'function': {'name': 'f', 'arguments': {'city': '" + city + "'}}}]";
    };
    for (const std::string reply : {"'Checking #'", "null"}) {
        CAPTURE(reply);
        CHECK(outcomeOfAnswers(call(reply, "call_a", "Oslo #"), call(reply, "call_b", "Oslo #")) == "pass");
        CHECK(outcomeOfAnswers(call(reply, "call_a", "Oslo #"), call(reply, "call_a", "Rome #")) == "texts-differ");
    }
    CHECK(outcomeOfAnswers("'text': 't#', 'function_call': {'name': 'f', 'arguments': {'x': 1}}",
                           "'text': 't#', 'function_call': {'name': 'f', 'arguments': {'x': 2}}")
          == "texts-differ");
    CHECK(outcomeOfAnswers("'text': 't#', 'tool_calls': [{'name': 'f', 'args': {'x': 1}}]",
                           "'text': 't#', 'tool_calls': [{'name': 'f', 'args': {'x': 2}}]")
          == "texts-differ");
}

TEST_CASE("Tool calls that were saved as text are part of the answer, without their ids")
{
    const auto reply = [](const std::string& id, const std::string& city) {
        return R"('choices': [{'message': {'content': 'See #', 'tool_calls': '[{\'id\': \')" + id
               + R"(\', \'name\': \'f\', \'arguments\': \')" + city + R"(\'}]'}}])";
    };
    CHECK(outcomeOfAnswers(reply("1", "Oslo"), reply("2", "Oslo")) == "pass");
    CHECK(outcomeOfAnswers(reply("1", "Oslo"), reply("1", "Rome")) != "pass");
}

TEST_CASE("Images are the same wherever a set keeps them")
{
    const auto seen = [](const std::string& path) { return "'image': '" + path + "', 'response': 'A cat #'"; };
    CHECK(outcomeOfAnswers(seen("/gpu/coco/#/a.jpg"), seen("/mnt/npu/#/a.jpg")) == "pass");
    CHECK(outcomeOfAnswers(seen("/gpu/coco/#/a.jpg"), seen("/gpu/coco/#/b.jpg")) != "pass");
}

TEST_CASE("Equal texts don't pass beside a bad status, another ending, far logprobs or another output")
{
    const auto with = [](const std::string& first, const std::string& second) {
        return outcomeOfAnswers("'response': 'it is #', " + first, "'response': 'it is #', " + second);
    };
    CHECK(with("'status': 200", "'status': 503") == "failed-requests");
    CHECK(with("'vector': [0.5]", "'vector': [NaN]") == "failed-requests");
    CHECK(with("'finish_reason': 'stop'", "'finish_reason': 'length'") == "endings-differ");
    CHECK(with("'logprobs': [-0.1]", "'logprobs': [-4.1]") == "logprobs-far");
    CHECK(with("'logprobs': [-300]", "'logprobs': [-302]") == "pass");
    CHECK(with("'n': 1", "'final_output': 'not so #'") == "reply-field-unclear");
    CHECK(with("'n': 1", "'raw_output': 'it is #</s>'") == "pass");
    CHECK(with("'ticket': 'job-0a1b2cde#'", "'ticket': 'job-9f8e7dcb#'") == "pass");
    CHECK(with("'latency': 0.#1234", "'latency': 0.#1234") == "same-answers-file");
    CHECK(with("'latency': 0.#1234", "'latency': 0.#4321") == "pass");
}

TEST_CASE("A text that was embedded or ranked is no reply")
{
    CHECK(outcomeOfAnswers("'text': 't#', 'embedding': [0.#, 1]", "'text': 't#', 'embedding': [0.#, -1]")
          == "reply-field-unclear");
    CHECK(outcomeOfAnswers("'text': 't#', 'score': 0.9#", "'text': 't#', 'score': 0.1#") == "reply-field-unclear");
    CHECK(outcomeOfAnswers("'text': 't#', 'score': 0.9#", "'text': 't#', 'score': 0.9#") == "pass");
}

TEST_CASE("The turns of a conversation are its answer")
{
    const auto turns = [](const std::string& second) { return "'choices': [{'turns': ['a#', '" + second + "']}]"; };
    CHECK(outcomeOfAnswers(turns("b"), turns("b")) == "pass");
    CHECK(outcomeOfAnswers(turns("b"), turns("c")) == "texts-differ");
}
