#include "models/run/Serving.h"
#include "models/analysis/serving/ServingComparison.h"

#include "tests/support/Loading.h"
#include "tests/support/ServingResults.h"

#include <cmath>

using namespace lockstep;
using namespace lockstep::test;

namespace {
const std::string VllmBlock = "Traffic request rate: inf\n"
                              "============ Serving Benchmark Result ============\n"
                              "Successful requests:                     98        \n"
                              "Failed requests:                         2         \n"
                              "Maximum request concurrency:             16        \n"
                              "Benchmark duration (s):                  10.00     \n"
                              "Total input tokens:                      50000     \n"
                              "Total generated tokens:                  20000     \n"
                              "Output token throughput (tok/s):         2000.00   \n"
                              "Peak output token throughput (tok/s):    2600.00   \n"
                              "Total Token throughput (tok/s):          7000.00   \n"
                              "---------------Time to First Token----------------\n"
                              "Mean TTFT (ms):                          100.25    \n"
                              "P99 TTFT (ms):                           400.00    \n"
                              "-----Time per Output Token (excl. 1st token)------\n"
                              "Mean TPOT (ms):                          8.00      \n"
                              "==================================================\n";

std::string sglangLine(int tokensPerS)
{
    return R"({"backend": "sglang", "request_rate": Infinity, "max_concurrency": null, )"
           R"("server_info": {"tp_size": 2, "enable_deterministic_inference": true, "ranks": [{"a": 1}]}, )"
           R"("completed": 10, "total_input_tokens": 900, "total_output_tokens": 500, )"
           R"("total_output_tokens_retokenized": 480, "input_throughput": 90, "concurrency": 3.5, )"
           R"("mean_e2e_latency_ms": 700, "output_throughput": )"
           + std::to_string(tokensPerS) + "}\n";
}

Serving servingFrom(const std::string& name, const std::string& content)
{
    const LoadResult result = loadFiles({{name, content}}, name);
    REQUIRE(itemsOf<Serving>(result.items).size() == 1);
    CHECK(result.runs().empty());
    return *itemsOf<Serving>(result.items).front();
}
} // namespace

TEST_CASE("vLLM's saved result gives its figures, whatever its arrays hold")
{
    const Serving run = servingFrom("a.json", vllmResult(2000, 97));
    CHECK(run.outputTokensPerS == 2000);
    CHECK(run.ttft.mean == 100);
    CHECK(run.tpot.mean == 8);
    CHECK(run.failed == 3);
    CHECK(std::isinf(*run.requestRate));
    CHECK(run.config.find(setting::Model)->text == "tiny-8b");
    CHECK(findingsOf(run) == Names{"serving-failed"});
}

TEST_CASE("Each text in a saved result's list of errors is a failed request")
{
    const auto with = [](const std::string& errors) {
        return R"({"errors": [)" + errors + "], " + vllmResult(2000).substr(1);
    };
    CHECK(servingFrom("a.json", with(R"("", "timed \"out\"", "", "[503]")")).failed == 2);
    CHECK(servingFrom("a.json", with(R"("", "", null)")).findings.empty());
}

TEST_CASE("Generated texts that mostly have no words are a doubt, unless the baseline's have none either")
{
    const auto with = [](const std::string& texts, double rate) {
        return servingFrom("a.json", R"({"generated_texts": [)" + texts + "], " + vllmResult(rate).substr(1));
    };
    const auto verdictOn = [&](const std::string& baseline, const std::string& candidate) {
        return compareServing(with(baseline, 2000), with(candidate, 2100), {.minSpeedup = 0.9}, false).verdict;
    };
    const std::string words = R"("yes", "\u662f", "")";
    const std::string none = R"("!!!!", "\n\n", "")";
    CHECK(verdictOn(words, none) == Verdict::Inconclusive);
    CHECK(verdictOn(words, R"(" a a a a a a a a a", "nonononononononono", "yes")") == Verdict::Inconclusive);
    CHECK(verdictOn(words, words) == Verdict::Pass);
    CHECK(verdictOn(none, none) == Verdict::Pass);
}

TEST_CASE("A printed block is found after any amount of log, and behind a prefix")
{
    std::string log;
    while (log.size() < 200'000)
        log += "INFO waiting for the server\n";
    const std::string stamped = QString::fromStdString(VllmBlock).replace("\n", "\r\n12:00:01Z ").toStdString();
    const Serving run = servingFrom("bench.log", log + (GENERATE(true, false) ? stamped : VllmBlock));
    CHECK(run.outputTokensPerS == 2000);
    CHECK(run.totalTokensPerS == 7000);
    CHECK(run.ttft.mean == 100.25);
    CHECK(run.ttft.p99 == 400);
    CHECK(run.failed == 2);
    CHECK(run.concurrency == 16);
    CHECK(std::isinf(*run.requestRate));
}

TEST_CASE("A block that is cut inside its throughput gives none")
{
    const Serving run = servingFrom("bench.log", VllmBlock.substr(0, VllmBlock.find("2000.00") + 2));
    CHECK(!run.outputTokensPerS);
    CHECK(hasFinding(run, "serving-incomplete"));
}

TEST_CASE("SGLang's block takes the number sent from its arguments, and not the measured concurrency")
{
    const Serving run = servingFrom("bench.log", "Namespace(backend='sglang', num_prompts=12, seed=1)\n"
                                                 "============ Serving Benchmark Result ============\n"
                                                 "Backend:                                 sglang    \n"
                                                 "Max request concurrency:                 not set   \n"
                                                 "Successful requests:                     10        \n"
                                                 "Total generated tokens:                  500       \n"
                                                 "Total generated tokens (retokenized):    480       \n"
                                                 "Output token throughput (tok/s):         50.00     \n"
                                                 "Concurrency:                             3.50      \n"
                                                 "Mean E2E Latency (ms):                   700.00    \n");
    CHECK(run.format == "sglang-bench");
    CHECK(run.failed == 2);
    CHECK(run.outputTokens == 500);
    CHECK(run.endToEnd.mean == 700);
    CHECK(std::isinf(*run.concurrency));
}

TEST_CASE("Each appended line is a result, and a damaged one is told by its number")
{
    const std::size_t cut = GENERATE(15, 21, 150, 200);
    const LoadResult result =
        loadFiles({{"sweep.jsonl", sglangLine(50) + sglangLine(1).substr(0, cut) + '\n' + sglangLine(40)}});
    REQUIRE(itemsOf<Serving>(result.items).size() == 2);
    CHECK(itemsOf<Serving>(result.items).back()->name == "sweep#2");
    const Serving& last = *itemsOf<Serving>(result.items).back();
    CHECK(last.outputTokensPerS == 40);
    CHECK(last.totalTokensPerS == 130);
    CHECK(!last.failed);
    CHECK(last.config.find("arg.enable_deterministic_inference")->text == "true");
    REQUIRE(findingsOf(last) == Names{"bad-record/serving"});
    CHECK(last.findings.front().position->line == 2);
}

TEST_CASE("lmdeploy prints seconds and saves milliseconds, or seconds in its older CSV")
{
    const Serving printed =
        servingFrom("p.log", "=================== Profile Throughput ===================\n"
                             "Benchmark duration                          10.000\n"
                             "Total requests                                 100\n"
                             "Successful requests                             99\n"
                             "Concurrency                                     16\n"
                             "Output throughput (tok/s)                 2000.000\n"
                             "----------------------------------------------------------\n"
                             "                                              mean       P50       P99\n"
                             "Time to First Token (TTFT)                   0.125     0.100     0.400\n"
                             "Time per Output Token (TPOT)                 0.029     0.028     0.050\n"
                             "==========================================================\n");
    CHECK(printed.ttft.mean == 125);
    CHECK(printed.ttft.median == 100);
    CHECK(printed.tpot.mean == 29);
    CHECK(printed.failed == 1);
    CHECK(printed.concurrency == 16);

    const Serving saved =
        servingFrom("p.csv", "backend,bs,num_prompts,completed,output_throughput,mean_ttft_ms,mean_tpot_ms\r\n"
                             "turbomind,16,100,100,2000.000,-,29.000\r\n");
    CHECK(!saved.ttft.mean);
    CHECK(saved.tpot.mean == 29);
    CHECK(saved.failed == 0);
    CHECK(saved.concurrency == 16);

    const Serving older =
        servingFrom("p.csv", "batch,num_prompts,RPS,RPM,FTL(ave)(s),throughput(out tok/s),throughput(total tok/s)\n"
                             "16,100,10.000,600.000,0.125,2000.000,7000.000\n");
    CHECK(older.ttft.mean == 125);
    CHECK(older.outputTokensPerS == 2000);
}

TEST_CASE("A training log stays one when a benchmark printed into it")
{
    const LoadResult result = loadFiles({{"t.log", "step 1 loss 2.5\nstep 2 loss 2.4\nstep 3 loss 2.3\n" + VllmBlock}});
    const Run run = onlyRun(result);
    CHECK(itemsOf<Serving>(result.items).empty());
    CHECK(pointsOf(run).size() == 3);
}

TEST_CASE("A throughput that the tokens and the duration don't give is a warning")
{
    CHECK_FALSE(hasFinding(servingFrom("a.log", VllmBlock), "serving-inconsistent"));
    std::string block = VllmBlock;
    CHECK(hasFinding(servingFrom("a.log", block.replace(block.find("2000.00"), 4, "2500")), "serving-inconsistent"));
}
