#include "models/analysis/metrics/Ranking.h"
#include "models/run/Workload.h"
#include "tests/models/readers/verdict/Pairs.h"

#include <random>

namespace lockstep::test {
namespace {

struct PolicyLog {
    unsigned seed = 1;
    int steps = 60;
    double start = 0.2;
    double gain = 0.5;
    double noise = 0.05;
    double length = 300;
    std::string reward = "critic/score/mean";
    std::string head;

    std::string text() const
    {
        std::mt19937 source(seed);
        const auto chance = [&](double width) { return width * (source() % 2001 / 1000.0 - 1); };
        return head + linesOf(1, steps, [&](int step) {
                   const double value = start + gain * step / steps + chance(noise);
                   const double loss = chance(0.05);
                   return "step:" + std::to_string(step) + " - actor/pg_loss:" + fixed(loss) + " - " + reward + ':'
                          + fixed(value) + " - response_length/mean:" + fixed(length + chance(20));
               });
    }
};

std::string policyOutcome(const PolicyLog& baseline, const PolicyLog& candidate, const CompareOptions& options = {})
{
    return outcomeOf(baseline.text(), candidate.text(), options);
}

} // namespace

TEST_CASE("A reward is judged over windows, against its noise")
{
    for (unsigned seed = 2; seed < 6; ++seed)
        CHECK(policyOutcome({}, {.seed = seed}) == "pass");
    CHECK(policyOutcome({}, {.seed = 2, .reward = "reward"}) == "pass");
    CHECK(policyOutcome({}, {.seed = 2, .gain = 0.1, .reward = "reward"}) == "fail: check-broken/windows");
    CHECK(policyOutcome({}, {.seed = 2, .gain = 0.39}) == "doubt: far-off/windows");
    CHECK(policyOutcome({.start = -0.6}, {.seed = 2, .start = -0.6, .gain = 0}) == "fail: check-broken/windows");
    // It learns nothing, though it ends within 10%.
    CHECK(
        policyOutcome({.start = 0.7, .gain = 0.06, .noise = 0.01}, {.seed = 2, .start = 0.7, .gain = 0, .noise = 0.01})
        != "pass");
}

TEST_CASE("A reward that could not have failed is no pass")
{
    CHECK(policyOutcome({.gain = 0, .noise = 0.5}, {.seed = 2, .gain = 0, .noise = 0.5}) == "doubt: too-noisy");
    CHECK(policyOutcome({.steps = 4}, {.seed = 2, .steps = 4}) == "doubt: too-noisy/few");
    CHECK(policyOutcome({.start = 0, .gain = 0, .noise = 0}, {.seed = 2, .start = 0, .gain = 0, .noise = 0})
          == "doubt: too-noisy/zero");
    CHECK(policyOutcome({}, {.seed = 2, .steps = 30, .gain = 0.25}) == "doubt: incomplete/candidate-ends");
}

TEST_CASE("Beside a reward, lengths and batches are the work")
{
    CHECK(policyOutcome({}, {.seed = 2, .length = 600}) == "doubt: far-off/policy");
    const auto sampling = [](int count) {
        return "{'actor': {'clip_ratio': 0.2,\n           'ppo_mini_batch_size': " + std::to_string(count)
               + ",\n           'shuffle': False}}\n";
    };
    CHECK(policyOutcome({.head = sampling(8)}, {.seed = 2, .head = sampling(4)}) == "doubt: config-mismatch/work");
}

TEST_CASE("A metric or a tolerance that was typed is not replaced by the reward")
{
    CHECK(policyOutcome({}, {.seed = 2}, {.isMetricChosen = true}) == "fail: outliers/any");
    CHECK(policyOutcome({}, {.seed = 2}, {.rule = Rule::fromTolerance({.abs = 0.01})}) == "fail: outliers/any");
    CHECK(policyOutcome({}, {.seed = 2}, {.metric = "critic/score/mean"}) == "pass");
}

TEST_CASE("A reward is found on a line of its own, and beside a loss that is always 0")
{
    const auto console = [](double gain, double phase) {
        return linesOf(1, 40, [=](int step) {
            return "==== Step " + std::to_string(step)
                   + "/40 ====\n  • Loss: " + fixed(0.02 * std::sin(step * (2 + phase)))
                   + "\n  • Avg Reward: " + fixed(0.2 + gain * step / 40 + 0.02 * std::sin(step + phase));
        });
    };
    CHECK(outcomeOf(console(0.5, 0), console(0.5, 1)) == "pass");
    CHECK(outcomeOf(console(0.5, 0), console(0.1, 1)) == "fail: check-broken/windows");

    const Run run =
        runFrom("a.log", linesOf(1, 20, [](int step) { return stepLine(step, 0) + " reward " + fixed(0.01 * step); }));
    CHECK(run.rewards == std::vector<std::string>{"reward"});
    CHECK(std::ranges::count(run.findings, Severity::Warning, &Finding::severity) == 0);
}

TEST_CASE("Preference tuning has rewards, but an ordinary loss")
{
    const auto log = [](double factor) {
        return linesOf(1, 40, [=](int step) {
            return stepLine(step, factor * lossAt(step))
                   + " rewards/chosen 0.4 rewards/rejected -0.2 reward 0.1 kl 0.2";
        });
    };
    CHECK(outcomeOf(log(1), log(1.1)) == "fail: outliers/any");
}

TEST_CASE("Timings, memory, counters and clocks are not ranked")
{
    const std::vector<std::string> kept{"grad_norm/layers.0.mlp", "loss", "moe/router_entropy", "param_norm",
                                        "tokens_per_expert_std"};
    std::string header =
        "step,data_time,timing_s/gen,perf/mfu,gpu_mem_gb,consumed_samples,loss_scale,num_tokens,backward_ms";
    for (const std::string& name : kept)
        header.append(",").append(name);
    const Run run = runFrom("a.csv", header + '\n' + linesOf(1, 20, [](int step) {
                                         return std::to_string(step) + ",1.5,2.5,0.4,30.5,64,1024,99,12.5,0.3,"
                                                + fixed(lossAt(step)) + ",1.2,50.5,3.5";
                                     }));
    std::vector<std::string> names;
    for (const RankedMetric& ranked : rankMetrics(run, run).metrics)
        names.emplace_back(ranked.name);
    CHECK(names == kept);
}

TEST_CASE("A policy's answers per prompt are known from verl's printed config")
{
    const auto head = [](const char* trained, const char* validated) {
        const std::string prefix = "(TaskRunner pid=7) " + std::string(35, ' ');
        return prefix + "'n': " + trained + ",\n" + prefix + std::string(15, ' ') + "'n': " + validated + ",\n";
    };
    CHECK(policyOutcome({.head = head("8", "1")}, {.seed = 2, .head = head("2", "1")})
          == "doubt: config-mismatch/work");
    CHECK(policyOutcome({.head = head("8", "1")}, {.seed = 2, .head = head("8", "4")}) == "pass");
}

TEST_CASE("A policy's closing score may differ by chance, but not by far")
{
    const auto scored = [](unsigned seed, const char* score) {
        return PolicyLog{.seed = seed}.text() + "Final validation metrics: {'val-core/sums/acc/mean@1': " + score
               + "}\n";
    };
    CHECK(outcomeOf(scored(1, "0.40"), scored(2, "0.30")) == "pass");
    CHECK(outcomeOf(scored(1, "0.79"), scored(2, "0.11")) == "doubt: far-off/result");
}

TEST_CASE("A policy's infinite grad norm is no skip of a loss scaler, unless it trains in fp16")
{
    const auto withNorms = [](unsigned seed, int infiniteAt) {
        std::istringstream lines(PolicyLog{.seed = seed}.text());
        return linesOf(1, 60, [&](int step) {
            std::string line;
            std::getline(lines, line);
            return line + " - actor/grad_norm:" + (step == infiniteAt ? "inf" : "1.500");
        });
    };
    CHECK(outcomeOf(withNorms(1, 0), withNorms(2, 30)) != "pass");
    CHECK(outcomeOf("dtype: fp16\n" + withNorms(1, 0), "dtype: fp16\n" + withNorms(2, 30)) == "pass");
}

TEST_CASE("A micro-batch alone is not the batch of a policy's step")
{
    const Run run = runFrom("a.log", PolicyLog{.head = "micro_batch_size: 64\nworld_size: 4\n"}.text());
    CHECK_FALSE(Workload(run).microBatch);
}

} // namespace lockstep::test
