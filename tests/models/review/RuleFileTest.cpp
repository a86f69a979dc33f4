#include "models/review/RuleFile.h"
#include "models/review/Evaluation.h"
#include "models/text/MessageText.h"
#include "tests/support/Catch.h"
#include "tests/support/Runs.h"

#include <QFile>

using namespace lockstep;
using namespace lockstep::test;

namespace {
Run flat(int steps, double loss, double stepMs = 100, double gradNorm = 1, double mib = 1000)
{
    const auto constant = [steps](double value) { return seriesOver(1, steps, [value](Step) { return value; }); };
    Run run = runOf("run", constant(loss));
    run.metrics[metric::StepTimeMs] = constant(stepMs);
    run.metrics[metric::GradNorm] = constant(gradNorm);
    run.peakMemoryMib[MemoryKind::Allocated] = mib;
    return run;
}

Run spiked(Run run, const std::vector<Step>& steps, double value, const char* name = metric::Loss)
{
    for (const Step step : steps)
        run.metrics[name].values.set(*run.metrics[name].indexOf(step), value);
    return run;
}

bool passes(const char* rule, const Run& candidate)
{
    const Run baseline = flat(static_cast<int>(candidate.series("loss")->size()), 2);
    const Verdict verdict = judge(baseline, candidate, {.rule = std::get<Rule>(loadRule(rule))}).verdict;
    REQUIRE(verdict != Verdict::Inconclusive);
    return verdict == Verdict::Pass;
}
} // namespace

TEST_CASE("Each shipped rule passes and fails where its source does")
{
    CHECK(std::get<Rule>(loadRule("default")).checks == Rule::standard().checks);
    CHECK(passes("exact", flat(50, 2)));
    CHECK_FALSE(passes("exact", spiked(flat(50, 2), {7}, 2.0000001)));
    CHECK(passes("performance-only", flat(50, 9)));
    CHECK(passes("aichipbenchmark", spiked(flat(50, 9), {50}, 2.1)));
    CHECK_FALSE(passes("aichipbenchmark", spiked(flat(50, 2), {50}, 2.11)));
    CHECK(passes("flagperf", spiked(flat(50, 2.03), {20}, 99)));
    CHECK_FALSE(passes("flagperf", spiked(flat(50, 2), {21}, 99)));

    CHECK(passes("megatron-ci", spiked(flat(50, 2.1, 105, 1, 950), {9}, 5)));
    CHECK_FALSE(passes("megatron-ci", spiked(flat(50, 2), {9, 10}, 5)));
    CHECK_FALSE(passes("megatron-ci", flat(50, 2, 94)));
    CHECK_FALSE(passes("megatron-ci", flat(25, 2, 106)));
    CHECK_FALSE(passes("megatron-ci", flat(50, 2, 100, 1, 940)));

    CHECK(passes("mindspeed-ci", spiked(flat(15, 2.04, 50, 1.1, 1100), {5}, 9000, metric::StepTimeMs)));
    CHECK_FALSE(passes("mindspeed-ci", flat(15, 2, 106)));
    CHECK_FALSE(passes("mindspeed-ci", flat(15, 2, 100, 1.11)));
    CHECK_FALSE(passes("mindspeed-ci", flat(15, 2, 100, 1, 1101)));

    CHECK(passes("mindspore-migration", spiked(flat(50, 2.02), {1}, 2.01)));
    CHECK_FALSE(passes("mindspore-migration", flat(50, 2.011)));
    CHECK_FALSE(passes("mindspore-migration", flat(50, 2, 100, 1.2)));
}

TEST_CASE("Every shipped rule is written and read back unchanged")
{
    const auto rules = availableRules();
    CHECK(rules.size() >= 9);
    CHECK(rules.front().name == "default");
    for (const Rule& rule : rules)
        CHECK(std::get<Rule>(parseRule(ruleToJson(rule))) == rule);
}

TEST_CASE("A rule keeps the markers that it requires")
{
    const Rule rule = std::get<Rule>(parseRule(R"({"markers": ["XLA"], "checks": []})"));
    CHECK(rule.markers == std::vector<std::string>{"XLA"});
    CHECK(std::get<Rule>(parseRule(ruleToJson(rule))) == rule);
    CHECK(std::holds_alternative<Message>(parseRule(R"({"markers": [1], "checks": []})")));
}

TEST_CASE("A malformed rule names the field")
{
    const auto [json, field] = GENERATE(table<std::string, QString>({
        {R"({})", "checks"},
        {R"({"checks": 3})", "checks"},
        {R"({"checks": [7]})", "checks[0]"},
        {R"({"checks": [{}]})", "checks[0]"},
        {R"({"checks": [{"abs": 1}, {"abs": -1}]})", "checks[1].abs"},
        {R"({"checks": [{"rel": 5}]})", "checks[0].rel"},
        {R"({"checks": [{"abs": 1, "tolerence": 2}]})", "checks[0].tolerence"},
        {R"({"checks": [{"abs": 1, "statistic": "avg"}]})", "checks[0].statistic"},
        {R"({"checks": [{"abs": 1, "window": {"from": 9, "to": 2}}]})", "checks[0].window"},
        {R"({"checks": [{"abs": 1, "allowance": {"least": 1.5}}]})", "checks[0].allowance.least"},
        {R"({"checks": [{"statistic": "speedup"}]})", "checks[0].ratio"},
        {R"({"version": 2, "checks": []})", "newer"},
        {"{\n\"checks\": [,]}", "line 2"},
    }));
    const QString text = sentence(std::get<Message>(parseRule(json, "mine.json")));
    INFO(text.toStdString());
    CHECK(text.contains(field));
    CHECK(text.contains("mine.json"));
}

TEST_CASE("A user's rule is found by name but can't stand in for a shipped one")
{
    const Rule mine{.name = "mine", .checks = {{.tolerance = {.rel = 1.5}}, Check::minSpeedup(1.25)}};
    const Rule impostor{.name = "exact", .checks = mine.checks};
    REQUIRE_FALSE(saveRule(mine, userRuleFolder() + "/mine.json"));
    REQUIRE_FALSE(saveRule(impostor, userRuleFolder() + "/impostor.json"));
    CHECK(std::get<Rule>(loadRule("mine")) == mine);
    CHECK(std::get<Rule>(loadRule("exact")).checks.size() == 1);
    QFile::remove(userRuleFolder() + "/mine.json");
    CHECK(std::get<Message>(loadRule("mine")).id() == "rule/unknown");
}

TEST_CASE("An allowance is at most all of the steps")
{
    const auto parsed = parseRule(R"({"version": 1, "name": "lax", "checks": [
        {"statistic": "every-step", "abs": 0.1, "allowance": {"fraction": "1e40%"}}]})");
    CHECK(std::get<Rule>(parsed).checks.at(0).allowance.fraction == 1);
}
