#include "models/run/OutputSet.h"
#include "tests/support/Loading.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

OutputFile onlySet(const std::string& name, const std::string& content)
{
    const auto sets = itemsOf<OutputFile>(loadFiles({{name, content}}).items);
    REQUIRE(sets.size() == 1);
    return *sets.front();
}

Names exchangesOf(const OutputFile& file)
{
    Names exchanges;
    for (const OutputResponse& response : file.outputs->responses) {
        exchanges.push_back(file.outputs->prompts[response.prompt].text + (response.failed() ? "|!" : "|")
                            + file.outputs->answers[response.answer].text);
    }
    return exchanges;
}

std::string requestOutput(const std::string& id, const std::string& text, const std::string& finish = "stop")
{
    return "RequestOutput(request_id=" + id
           + ", prompt='Why (not)?', prompt_token_ids=[1], outputs=[CompletionOutput(index=0, text='" + text
           + "', token_ids=array('l', [4]), logprobs=[{4: Logprob(logprob=-0.5, rank=1, decoded_token='a')}], "
             "finish_reason="
           + finish
           + ", stop_reason=None)], finished=True, metrics=RequestMetrics(arrival_time=1.5), "
             "multi_modal_placeholders={})";
}

} // namespace

TEST_CASE("vLLM's printed outputs are answers")
{
    const OutputFile set =
        onlySet("a.log", "INFO starting\n[" + requestOutput("0", "so") + ", " + requestOutput("1", "", "abort") + "]\n"
                             + requestOutput("cmpl-a", "th", "None") + '\n' + requestOutput("cmpl-a", "thus") + '\n'
                             + requestOutput("3", "cut").substr(0, 60) + '\n');
    CHECK(set.format == "vllm");
    CHECK(exchangesOf(set) == Names{"Why (not)?|so", "Why (not)?|!abort", "Why (not)?|thus"});
    CHECK(set.outputs->answers.front().logprobs == std::vector{-0.5});
    CHECK(set.outputs->unreadable == 1);
}

TEST_CASE("lm-eval's samples are answers, once for all filters")
{
    const auto generated = [](const std::string& filter) {
        return R"({"doc_id": 0, "doc": {"answer": "4"}, "target": "4", "arguments": {"gen_args_0": {"arg_0": "2+2?", )"
               R"("arg_1": {"temperature": 0.5}}}, "resps": [["four", "4"]], "filtered_resps": ["4"], "filter": ")"
               + filter + "\"}\n";
    };
    const OutputFile set = onlySet("samples_gsm8k_2031.jsonl", generated("strict") + generated("flexible"));
    CHECK(set.format == "lm-eval");
    CHECK(exchangesOf(set) == Names{"2+2?|four", "2+2?|4"});

    const OutputFile scored = onlySet(
        "samples_mmlu.jsonl",
        R"({"doc_id": 0, "arguments": [["Q", " A"], ["Q", " B"]], "resps": [[["-2.5", "False"]], [[-0.5, true]]]})"
        "\n"
        R"({"doc_id": 1, "arguments": [["R", " end"]], "resps": [[["-1", "True"]]]})"
        "\n"
        R"({"doc_id": 2, "arguments": [["S", " A"], ["S", " B"]], "resps": [[["-1", "True"]]]})"
        "\n");
    CHECK(exchangesOf(scored) == Names{"Q\n A\n B|2: B", "R\n end|True"});
    CHECK(scored.outputs->answers.front().logprobs == std::vector{-2.5, -0.5});
    CHECK(scored.outputs->unreadable == 1);
}

TEST_CASE("A record whose answer can't be read is lost, and never taken for an empty answer")
{
    const auto [record, id] = GENERATE(table<std::string, std::string>({
        {R"({"prompt": "b", "response": [[1, 2]]})", "bad-record/answer-form"},
        {R"({"prompt": "b", "response": "no", "logprobs": "-0.5"})", "bad-record/tokens"},
    }));
    const OutputFile set = onlySet("a.jsonl", R"({"prompt": "a", "response": "yes"})" + ('\n' + record) + '\n');
    CHECK(exchangesOf(set) == Names{"a|yes"});
    CHECK(set.outputs->unreadable == 1);
    CHECK(findingsOf(set) == Names{id});
}

TEST_CASE("A stream without its last chunk is a failed request")
{
    const OutputFile set = onlySet("a.log", requestOutput("0", "so") + '\n' + requestOutput("1", "th", "None") + '\n');
    CHECK(exchangesOf(set) == Names{"Why (not)?|so", "Why (not)?|!"});
    CHECK(findingsOf(set) == Names{"bad-record/unfinished-answer"});
}

TEST_CASE("Answers to unnamed prompts of unequal length are not taken for repeats without a warning")
{
    const auto reply = [](int promptTokens) {
        return R"({"choices": [{"text": "so", "finish_reason": "stop"}], "usage": {"prompt_tokens": )"
               + std::to_string(promptTokens) + "}}\n";
    };
    CHECK(findingsOf(onlySet("a.jsonl", reply(5) + reply(5))).empty());
    CHECK(findingsOf(onlySet("a.jsonl", reply(5) + reply(9))) == Names{"prompt-lengths-differ"});
}
