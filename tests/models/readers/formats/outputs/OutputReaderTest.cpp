#include "models/run/OutputSet.h"
#include "tests/support/Loading.h"

#include <cmath>

using namespace lockstep;
using namespace lockstep::test;

namespace {
OutputFile setFrom(const std::string& name, const std::string& content)
{
    const LoadResult result = loadFiles({{name, content}});
    INFO((result.skipped.empty() ? "" : result.skipped.front().reason.id()));
    REQUIRE(itemsOf<OutputFile>(result.items).size() == 1);
    CHECK(result.runs().empty());
    return *itemsOf<OutputFile>(result.items).front();
}

/// "id|prompt|text" of each response, with a ! before the text of a failed one.
Names repliesOf(const OutputFile& run)
{
    Names replies;
    for (const OutputResponse& response : run.outputs->responses) {
        const OutputPrompt& prompt = run.outputs->prompts[response.prompt];
        replies.push_back(prompt.id + '|' + prompt.text + (response.failed() ? "|!" : "|")
                          + run.outputs->answers[response.answer].text);
    }
    return replies;
}

std::string printed(const std::string& literal, int session, const std::string& finish = "'stop'")
{
    return "Response(text=" + literal + ", generate_token_len=2, input_token_len=9, session_id="
           + std::to_string(session) + ", finish_reason=" + finish + ")";
}

std::string repeated(const std::string& line, int count)
{
    std::string text;
    while (count-- > 0)
        text += line;
    return text;
}
} // namespace

TEST_CASE("lmdeploy's responses are read from lines, lists and a chatty log")
{
    const std::string chatter =
        "export NCCL_ALGO=Tree VLLM_API_KEY=hush\nINFO backend_config=TurbomindEngineConfig(dtype='bfloat16', tp=2)\n"
        + repeated("[TM][INFO] forward, text=none\n", 5000);
    const OutputFile run =
        setFrom("batch.log", chatter + "[" + printed(R"('你好\n')", 0) + ", "
                                 + printed(R"x("it's Response(text='x')")x", 76, "'length'") + "]\n");
    CHECK(repliesOf(run) == Names{"||你好\n", "||it's Response(text='x')"});
    CHECK(run.format == "lmdeploy");
    CHECK(run.outputs->hasIndexGaps);
    CHECK(run.outputs->responses[1].request == 76);
    CHECK(run.outputs->responses[1].finish == Finish::Length);
    CHECK(run.outputs->responses[1].position.line == 5003);
    CHECK(run.config.number("tp") == 2);
    CHECK(run.config.find("env.NCCL_ALGO")->text == "Tree");
    CHECK(!run.config.find("env.VLLM_API_KEY"));
}

TEST_CASE("lmdeploy's newer form is read as printed and as a repr")
{
    const std::string fields = "\ninput_token_len=9\ngenerate_token_len=2\nfinish_reason=\"stop\"\ntoken_ids=[7, 8]\n"
                               "logprobs=[{9: -2.0, 7: -0.25}, {8: -0.5}]\nlogits=None\nlast_hidden_state=None";
    const OutputFile run =
        setFrom("new.txt", "text=one\n\ntext=loss: 2" + fields + "\ntext=\"quoted\"" + fields + "\n[text='a\\nb'"
                               + fields + ", text=\"it's\"" + fields + "]\ntext=cut");
    CHECK(repliesOf(run) == Names{"||one\n\ntext=loss: 2", "||\"quoted\"", "||a\nb", "||it's"});
    const Answer& answer = run.outputs->answers.front();
    CHECK(answer.logprobs == std::vector{-0.25, -0.5});
    CHECK(run.outputs->vocabulary[answer.topAt(0)[1].token].id == 9);
    CHECK(run.outputs->unreadable == 1);
}

TEST_CASE("A broken response is reported by its line, and the rest are read")
{
    const OutputFile run =
        setFrom("a.log", printed("'a'", 0) + "\nResponse(text='cut\nResponse(text='b', token_ids=[1,\n"
                             + printed("'c'", 3) + "\nResponse(text='d', logits=tensor([[1.,\n 2.]]), index=4)\n");
    CHECK(repliesOf(run) == Names{"||a", "||c", "||d"});
    CHECK(run.outputs->unreadable == 2);
    CHECK(!run.outputs->hasIndexGaps);
    CHECK(run.findings.at(0).position->line == 2);
    CHECK(run.findings.at(1).position->line == 3);

    const OutputFile lines =
        setFrom("a.jsonl",
                "{\"id\":1,\"text\":\"a\"}\n{\"id\":2,\"te\nnoise\n{\"id\":3,\"text\":\"c\"}\n{\"id\":4,\"text\":\"d");
    CHECK(repliesOf(lines) == Names{"1||a", "3||c"});
    CHECK(findingsOf(lines) == Names{"bad-record/json", "bad-record/no-answer", "bad-record/cut-off"});
    CHECK(lines.outputs->unreadable == 2);

    const OutputFile list =
        setFrom("a.json",
                "[\n {\"generated_text\": \"a\",\n {\"generated_text\": \"}\"},\n null,\n {\"generated_text\": \"c\"}");
    CHECK(repliesOf(list) == Names{"||}", "||c"});
    CHECK(list.outputs->unreadable == 3);
    CHECK(findingsOf(setFrom("a.json", "```json\n[\n {\n  \"generated_text\": \"a\"\n }\n]\n```\n")).empty());
}

TEST_CASE("Batch lines keep their custom_id, their failures and all their choices")
{
    const OutputFile run =
        setFrom("out.jsonl", R"({"id":"x1","custom_id":"b","response":null,"error":{"message":"expired"}}
{"id":"x2","custom_id":"a","response":{"status_code":200,"body":{"id":"c1","model":"m","choices":[{"message":{"content":"\u4f60"}},{"message":{"content":""}}]}},"error":null}
{"id":"x3","custom_id":"c","response":{"status_code":429,"body":{"error":{"message":"slow"}}},"error":null}
{"id":"x4","custom_id":"d","response":{"id":"c2","choices":[{"message":{"content":null,"tool_calls":[{"id":"t","function":{"name":"f","arguments":"{}"}}]}}]}}
{"id":"x5","custom_id":"e","response":{"status_code":200,"body":{"choices":[{"message":{"content":null},"finish_reason":"stop"}]}}}
)");
    CHECK(repliesOf(run) == Names{"b||!expired", "a||你", "a||", "c||!slow", "d||f{}", "e||!stop"});
    CHECK(run.format == "openai-batch");
    CHECK(hasFinding(run, "several-choices"));
    CHECK(run.config.find("arg.model")->text == "m");
}

TEST_CASE("Logprobs are read in each engine's form")
{
    const auto [name, content] = GENERATE(table<std::string, std::string>({
        {"chat.json",
         R"({"id":"r","choices":[{"message":{"content":"ab"},"logprobs":{"content":[{"token":"a","logprob":-0.5,"top_logprobs":[{"token":"z","logprob":-1},{"token":"a","logprob":-0.5}]},{"token":"b","logprob":-9999.0},{"token":"","logprob":NaN}]}}]})"},
        {"completion.json",
         R"({"id":"r","choices":[{"text":"ab","logprobs":{"tokens":["a","b",""],"token_logprobs":[-0.5,null,NaN],"top_logprobs":[{"a":-0.5,"z":-1},null,null]}}]})"},
        {"sglang.log", "0 {'text': 'ab', 'meta_info': {'id': 'r', 'finish_reason': {'type': 'stop'}, "
                       "'output_token_logprobs': [(-0.5, 1, 'a'), (None, 2, None), (nan, 3, None)], "
                       "'output_top_logprobs': [[(-0.5, 1, 'a'), (-1, 9, 'z')]]}}\n"},
        {"tgi.json",
         R"([{"generated_text":"ab","details":{"tokens":[{"id":1,"text":"a","logprob":-0.5},{"id":2,"logprob":null},{"id":3,"logprob":NaN}],"top_tokens":[[{"id":1,"logprob":-0.5},{"id":9,"text":"z","logprob":-1}]]}}])"},
    }));
    INFO(name);
    const OutputFile run = setFrom(name, content);
    CHECK(repliesOf(run) == Names{"||ab"});
    const Answer& answer = run.outputs->answers.front();
    REQUIRE(answer.logprobs.size() == 3);
    CHECK(answer.logprobs[0] == -0.5);
    CHECK(answer.logprobs[1] == NoLogprob);
    CHECK(std::isnan(answer.logprobs[2]));
    CHECK(run.outputs->vocabulary[answer.tokens.at(0)].text == "a");
    REQUIRE(answer.topAt(0).size() == 2);
    CHECK(run.outputs->vocabulary[answer.topAt(0)[1].token].text == "z");
}

TEST_CASE("Streamed chunks are joined, and a stream without an end is a failed request")
{
    const auto chunk = [](const std::string& id, const std::string& text, const std::string& finish = "null") {
        return R"(data: {"id":")" + id + R"(","choices":[{"index":0,"delta":{"content":")" + text
               + R"("},"finish_reason":)" + finish + "}]}\n\n";
    };
    CHECK(
        repliesOf(setFrom("s.txt", chunk("1", "a") + chunk("2", "x") + chunk("1", "b", "\"stop\"") + "data: [DONE]\n"))
        == Names{"||ab", "||!"});
    CHECK(repliesOf(setFrom("s.log", printed("'a'", 0, "None") + printed("'x'", 1, "None") + printed("'b'", 0)
                                         + printed("''", 1)))
          == Names{"||ab", "||x"});
    CHECK(repliesOf(setFrom("s.log", printed("'a'", 0, "None") + printed("'b'", 0, "None"))) == Names{"||a", "||b"});
    CHECK(repliesOf(setFrom("s.jsonl", R"({"text":"a","meta_info":{"id":"r","finish_reason":null}}
{"text":"ab","meta_info":{"id":"r","finish_reason":{"type":"length"}}}
{"text":"","meta_info":{"id":"s","finish_reason":{"type":"abort","message":"gone"}}})"))
          == Names{"||ab", "||!gone"});
}

TEST_CASE("Plain JSON lines and CSV are read by common names")
{
    CHECK(repliesOf(setFrom("a.jsonl", R"({"prompt":"q","output":["a","b"]}
{"id":7,"response":null}
{"id":8,"error":"timeout"}
{"messages":[{"role":"user","content":"hi"}],"response":{"id":"c","choices":[{"message":{"content":"x"}}]}})"))
          == Names{"|q|a", "|q|b", "7||!", "8||!timeout", "|user: hi|x"});
    const OutputFile table =
        setFrom("a.csv", "Prompt,Response,token_ids,logprobs\r\nq,\" a,\"\"b\"\"\n\",[1 2],\"-0.5, -1\"\r\n"
                         "q,short\r\nq,\"open,,\r\n问, 答 ,,\r\n");
    CHECK(repliesOf(table) == Names{"|q| a,\"b\"\n", "|问| 答 "});
    CHECK(table.outputs->answers[0].logprobs == std::vector{-0.5, -1.0});
    CHECK(table.outputs->answers[0].tokens.size() == 2);
    CHECK(findingsOf(table) == Names{"bad-record/width", "bad-record/quote"});
    CHECK(table.findings[0].position->line == 4);
    CHECK(repliesOf(setFrom("a.csv", "text\na\n\"\"\n\n")) == Names{"||a", "||"});
}

TEST_CASE("Training logs, tables and settings are not taken for outputs")
{
    const std::string steps = "step 1 loss 2.5\nstep 2 loss 2.4\nstep 3 loss 2.3\n";
    const auto [name, content] = GENERATE_COPY(table<std::string, std::string>({
        {"a.log", printed("'sample'", 0) + '\n' + steps},
        {"a.log", printed("'sample'", 0) + '\n' + repeated("loading shards\n", 6000) + steps},
        {"a.csv", "step,loss,prompt,output\n1,2.5,q,a\n2,2.4,q,b\n"},
        {"a.jsonl",
         "{\"prompt\":\"q\",\"text\":\"a\"}\n{\"step\":1,\"loss\":2.5,\"text\":\"a\"}\n{\"step\":2,\"loss\":2.4}\n"},
    }));
    const LoadResult result = loadFiles({{name, content},
                                         {"config.json", R"({"input": "/data", "output": "/runs/a", "seed": 3})"},
                                         {"sft_train.jsonl", "{\"prompt\":\"q\",\"response\":\"a b\"}\n"},
                                         {"sizes.csv", "input,output,throughput\n128,128,3.5\n"}});
    CHECK(itemsOf<OutputFile>(result.items).empty());
    CHECK(std::ranges::any_of(result.runs(), [](const RunPtr& run) { return pointsOf(*run).size() >= 2; }));
}

TEST_CASE("Answers that are numbered by step are a set")
{
    const auto [name, content] = GENERATE(table<std::string, std::string>({
        {"a.csv", "step,prompt,output,latency\n1,q,a,0.5\n2,q,b,0.6\n"},
        {"a.csv", "epoch,prompt,output\n1,q,a\n2,q,b\n"},
        {"a.jsonl", R"({"step":1,"prompt":"q","output":"a","latency":0.5})"
                    "\n"
                    R"({"step":2,"prompt":"q","output":"b","latency":0.6})"},
    }));
    CHECK(repliesOf(setFrom(name, content)) == Names{"|q|a", "|q|b"});
}

TEST_CASE("Steps stay a run where they learn, or where nothing was asked")
{
    const auto [name, content] = GENERATE(table<std::string, std::string>({
        {"a.csv", "step,prompt,output,reward\n1,q,a,0.5\n2,q,b,0.6\n"},
        {"a.csv", "step,input,output,score\n1,128,64,0.5\n2,128,64,0.6\n"},
        {"a.jsonl", R"({"step":1,"text":"warming up","score":0.5})"
                    "\n"
                    R"({"step":2,"text":"warming up","score":0.6})"},
    }));
    const LoadResult result = loadFiles({{name, content}});
    CHECK(itemsOf<OutputFile>(result.items).empty());
    CHECK(result.runs().size() == 1);
}

TEST_CASE("A set whose requests all failed is still a set")
{
    const std::string answer = GENERATE(as<std::string>(), "", R"("output": null, )");
    CHECK(repliesOf(setFrom("npu.jsonl", repeated(R"({"prompt": "why?", )" + answer + "\"error\": \"timeout\"}\n", 2)))
          == Names{"|why?|!timeout", "|why?|!timeout"});
}

TEST_CASE("Of several answer fields the model's own is read, and named")
{
    const OutputFile run = setFrom("a.jsonl", R"({"prompt": "2+2?", "response": "four", "prediction": "four"})"
                                              "\n"
                                              R"({"prompt": "2+2?", "response": "four", "prediction": "five"})"
                                              "\n");
    CHECK(repliesOf(run) == Names{"|2+2?|four", "|2+2?|five"});
    CHECK(findingsOf(run) == Names{"answer-field"});
}

TEST_CASE("A server's error among JSON lines is a lost answer")
{
    const OutputFile run =
        setFrom("a.jsonl", repeated("{\"id\": 1, \"text\": \"a\"}\n", 2) + "502 Bad Gateway\nDone\n");
    CHECK(findingsOf(run) == Names{"bad-record/error-text", "bad-record/no-answer"});
    CHECK(run.outputs->unreadable == 1);
}

TEST_CASE("A traceback is a crash, unless Python ignored it")
{
    const std::string answers = printed("'a'", 0) + '\n' + printed("'a'", 1) + '\n';
    const std::string traceback = "Traceback (most recent call last):\nRuntimeError: lost\n";
    CHECK(findingsOf(setFrom("a.log", answers + traceback + traceback)) == Names{"engine-crashed"});
    CHECK(findingsOf(setFrom("a.log", answers + "Exception ignored in: <function f>\n" + traceback)).empty());
}

TEST_CASE("A missing request leaves its place empty")
{
    const OutputFile run = setFrom("a.log", printed("'z'", 12) + '\n' + printed("'x'", 10) + '\n');
    CHECK(run.outputs->responses[0].order == 2);
    CHECK(run.outputs->responses[1].order == 0);
}

TEST_CASE("Reasoning is told from the reply, whether it was streamed or not")
{
    const OutputFile run =
        setFrom("chat.jsonl",
                R"({"choices":[{"message":{"reasoning_content":"ab","content":"c"},"finish_reason":"stop"}]}
{"id":"s","choices":[{"delta":{"reasoning":"a"}}]}
{"id":"s","choices":[{"delta":{"reasoning":"b"}}]}
{"id":"s","choices":[{"delta":{"content":"c"},"finish_reason":"stop"}]}
{"choices":[{"message":{"reasoning_content":"abc","content":null},"finish_reason":"stop"}]}
{"choices":[{"message":{"reasoning_content":"a","content":null},"finish_reason":"length"}]}
{"choices":[{"message":{"reasoning_content":null,"content":"abc"},"finish_reason":"stop"}]}
)");
    CHECK(repliesOf(run)
          == Names{"||<think>ab</think>c", "||<think>ab</think>c", "||<think>abc</think>", "||<think>a", "||abc"});
}

TEST_CASE("Reasoning is read in each server's form")
{
    const std::string fields = GENERATE(as<std::string>(), R"("reasoning_content":"","reasoning":"ab")",
                                        R"("reasoning_content":"ab","reasoning":"ab")", R"("reasoning":{"text":"ab"})",
                                        R"("reasoning_details":[{"id":"r1","text":"a"},{"id":"r2","text":"b"}])");
    const std::string chat = R"({"choices":[{"message":{"content":"c",)" + fields + "}}]}";
    CHECK(repliesOf(setFrom("a.jsonl", chat + '\n')) == Names{"||<think>ab</think>c"});
    CHECK(repliesOf(setFrom("a.jsonl", R"({"custom_id":"k","response":{"body":)" + chat + "}}\n"))
          == Names{"k||<think>ab</think>c"});
    CHECK(repliesOf(setFrom("a.jsonl", R"({"prompt":"q","response":"c",)" + fields + "}\n"))
          == Names{"|q|<think>ab</think>c"});
}

TEST_CASE("Ids too long for a double stay apart")
{
    const std::string content =
        GENERATE(as<std::string>(),
                 "{\"id\":1874036221950201857,\"text\":\"a b\"}\n{\"id\":1874036221950201858,\"text\":\"a b\"}\n",
                 "{'id':1874036221950201857,'text':'a b'}\n{'id':1874036221950201858,'text':'a b'}\n");
    CHECK(repliesOf(setFrom("a.jsonl", content)) == Names{"1874036221950201857||a b", "1874036221950201858||a b"});
}

TEST_CASE("An empty line in a single column is a lost answer")
{
    const OutputFile run = setFrom("a.csv", "text\na b\n\na b\n\n\n");
    CHECK(run.outputs->unreadable == 3);
    CHECK(run.findings.at(0).position->line == 3);
    CHECK(setFrom("a.csv", "text\r\r\na b\r\r\na b\r\r\n").outputs->unreadable == 0);
    CHECK(setFrom("a.csv", "id,text\n1,a b\n\n1,a b\n").outputs->unreadable == 0);
}

TEST_CASE("Beside sets, a file whose answers may be expected ones is trouble")
{
    const std::string set = "{\"prompt\":\"q\",\"response\":\"a b\"}\n";
    const std::string doubtful =
        GENERATE(as<std::string>(), R"({"prompt":"q","answer":"a c"})", R"({"prompt":"q","answer":42})",
                 R"({"reply":"a c"})", R"({"instruction":"q","result":"a c"})")
        + '\n';
    const LoadResult result = loadFiles({{"gpu.jsonl", set}, {"npu.jsonl", doubtful}});
    REQUIRE(result.skipped.size() == 1);
    CHECK(result.skipped[0].reason.id() == "not-a-log/doubtful-answers");
    CHECK(result.skipped[0].isTrouble);
    CHECK(!loadFiles({{"gpu.jsonl", set}, {"score.json", R"({"id":"a","result":"pass"})"}}).skipped.at(0).isTrouble);
    CHECK(!loadFiles({{"gpu.jsonl", set}, {"val.jsonl", doubtful}}).skipped.at(0).isTrouble);
    CHECK(!loadFiles({{"a.csv", "step,loss\n1,2\n2,1\n"}, {"quiz.jsonl", doubtful}}).skipped.at(0).isTrouble);
}
