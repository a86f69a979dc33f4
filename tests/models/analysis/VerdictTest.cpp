#include "models/analysis/Comparison.h"
#include "tests/support/Catch.h"
#include "tests/support/Runs.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {
constexpr double NaN = std::numeric_limits<double>::quiet_NaN();

double curve(Step step)
{
    return 2 + 50 / (step + 10);
}

Run steps(int first, int last, int interval = 1)
{
    return runOf("run", seriesOver(first, last, curve, interval));
}

Run changed(Run run, Step step, double value)
{
    Series& loss = run.metrics["loss"];
    loss.values.set(*loss.indexOf(step), value);
    return run;
}

Run without(const Run& run, const std::function<bool(Step)>& isDeleted)
{
    Series kept;
    const Series& loss = *run.series("loss");
    for (std::size_t i = 0; i < loss.size(); ++i) {
        if (!isDeleted(loss.steps[i]))
            kept.append(loss.steps[i], loss.values[i]);
    }
    return runOf(run.name, kept);
}

void checkDoubt(const Comparison& comparison, const std::string& id)
{
    CHECK(comparison.verdict == Verdict::Inconclusive);
    REQUIRE_FALSE(comparison.findings.empty());
    CHECK(comparison.findings.front().message.id() == id);
}
} // namespace

TEST_CASE("Equal runs pass and nothing is said")
{
    const auto result = judge(steps(1, 100), steps(1, 100), {});
    CHECK(result.verdict == Verdict::Pass);
    CHECK(result.findings.empty());
    CHECK(result.judged.size() == 100);
    CHECK_FALSE(result.comparable.has_value());
}

TEST_CASE("A broken check fails even when the candidate is cut short")
{
    const auto result = judge(steps(1, 100), changed(steps(1, 30), 20, 9), {});
    CHECK(result.verdict == Verdict::Fail);
    CHECK(result.findings.front().code() == "outliers");
    CHECK(result.findings.front().step == 20);
}

TEST_CASE("A candidate that turns non-finite fails")
{
    const double bad = GENERATE(as<double>{}, NaN, std::numeric_limits<double>::infinity());
    SECTION("inside the window, where it is an outlier")
    {
        const auto result = judge(steps(1, 100), changed(steps(1, 100), 40, bad), {});
        CHECK(result.verdict == Verdict::Fail);
        CHECK(result.outliers == std::vector<std::size_t>{39});
        CHECK(result.findings.front().code() == "non-finite");
    }
    SECTION("before the window")
    {
        CHECK(judge(steps(1, 100), changed(steps(1, 100), 40, bad), {.window = {.first = 80}}).verdict
              == Verdict::Fail);
    }
    SECTION("on a step that the baseline didn't log")
    {
        CHECK(judge(steps(10, 200, 10), changed(steps(1, 200), 45, bad), {}).verdict == Verdict::Fail);
    }
    SECTION("under a rule that looks only at the last step")
    {
        const Rule rule{.checks = {{.statistic = Statistic::LastStep, .tolerance = {.rel = 0.05}}}};
        CHECK(judge(steps(1, 100), changed(steps(1, 100), 40, bad), {.rule = rule}).verdict == Verdict::Fail);
    }
    SECTION("when the rule forgives points")
    {
        const Rule rule{.checks = {{.tolerance = {.rel = 0.05}, .allowance = {.least = 5, .most = 5}}}};
        CHECK(judge(steps(1, 100), changed(steps(1, 100), 40, bad), {.rule = rule}).verdict == Verdict::Fail);
    }
    SECTION("before the baseline does")
    {
        CHECK(judge(changed(steps(1, 100), 60, bad), changed(steps(1, 100), 40, bad), {}).verdict == Verdict::Fail);
    }
    SECTION("in the window, after a NaN that both had before it")
    {
        const Run both = changed(steps(1, 100), 3, bad);
        CHECK(judge(both, changed(both, 90, bad), {.window = {.first = 50}}).verdict == Verdict::Fail);
    }
}

TEST_CASE("A NaN after the window is told but not judged")
{
    const auto result = judge(steps(1, 100), changed(steps(1, 100), 90, NaN), {.window = {.last = 50}});
    CHECK(result.verdict == Verdict::Pass);
    CHECK(findingOf(result.findings, "non-finite")->step == 90);
}

TEST_CASE("A baseline that is non-finite in the window settles nothing")
{
    const Run baseline = changed(steps(1, 100), 40, NaN);
    checkDoubt(judge(baseline, steps(1, 100), {}), "non-finite/baseline");
    checkDoubt(judge(baseline, baseline, {}), "non-finite/baseline");
    const Run allNaN = runOf("nan", seriesOver(1, 50, [](Step) { return NaN; }));
    CHECK(judge(allNaN, allNaN, {}).verdict == Verdict::Inconclusive);
}

TEST_CASE("A run without a loss never passes")
{
    checkDoubt(judge(steps(1, 100), Run{}, {}), "no-loss/candidate");
    checkDoubt(judge(Run{}, steps(1, 100), {}), "no-loss/baseline");
    checkDoubt(judge(Run{}, Run{}, {}), "no-loss/baseline");
}

TEST_CASE("A candidate that lacks steps can't pass")
{
    const Run full = steps(1, 100);
    checkDoubt(judge(full, steps(1, 99), {}), "incomplete/candidate-ends");
    checkDoubt(judge(full, steps(2, 100), {}), "incomplete/candidate-starts");
    checkDoubt(judge(full, steps(10, 90, 10), {}), "incomplete/candidate-ends");
    checkDoubt(judge(full, steps(1, 60), {.window = {.lastCount = 11}}), "incomplete/candidate-ends");

    const auto deleted = GENERATE(
        as<std::function<bool(Step)>>{}, [](Step s) { return s == 50; }, [](Step s) { return s == 2; },
        [](Step s) { return s == 99; }, [](Step s) { return s == 50 || s == 52; },
        [](Step s) { return s > 40 && s < 70 && static_cast<int>(s) % 2 == 1; },
        [](Step s) { return s > 80 && s != 90 && s != 100; },
        [](Step s) { return s > 80 && static_cast<int>(s) % 2 == 1; },
        [](Step s) { return s < 20 && static_cast<int>(s) % 2 == 0; });
    checkDoubt(judge(full, without(full, deleted), {}), "incomplete/candidate-gap");
}

TEST_CASE("A candidate that only logs less often can pass")
{
    CHECK(judge(steps(1, 105), steps(10, 100, 10), {}).verdict == Verdict::Pass);
    const Run full = steps(1, 1000);
    const Run thinning = without(full, [](Step s) { return s > 10 && static_cast<int>(s) % 50 != 0; });
    CHECK(judge(full, thinning, {}).verdict == Verdict::Pass);
}

TEST_CASE("A gap matters only in the window, and only where the baseline has steps")
{
    const Run gapped = without(steps(1, 100), [](Step s) { return s == 30; });
    CHECK(judge(steps(1, 100), gapped, {.window = {.first = 50}}).verdict == Verdict::Pass);
    CHECK(judge(gapped, gapped, {}).verdict == Verdict::Pass);
}

TEST_CASE("Few shared steps settle nothing unless they are all that the baseline has")
{
    checkDoubt(judge(steps(1, 50), steps(10, 50, 10), {}), "few-shared-steps/some");
    checkDoubt(judge(steps(0, 990, 10), steps(0, 994, 7), {}), "few-shared-steps/some");
    checkDoubt(judge(steps(10, 200, 10), steps(9, 209, 10), {}), "few-shared-steps/none");
    CHECK(judge(steps(1, 4), steps(1, 4), {}).verdict == Verdict::Pass);
    CHECK(judge(steps(1, 100), steps(1, 100), {.window = {100, 100}}).verdict == Verdict::Pass);
}

TEST_CASE("A baseline that ended early vouches only for a window that is asked for")
{
    Run baseline = steps(1, 40);
    checkDoubt(judge(baseline, steps(1, 100), {}), "incomplete/baseline");
    CHECK(judge(baseline, steps(1, 100), {.window = {.last = 40}}).verdict == Verdict::Pass);
    checkDoubt(judge(steps(1, 99), steps(1, 100), {}), "incomplete/baseline");
    CHECK(judge(steps(10, 100, 10), steps(1, 105), {}).verdict == Verdict::Pass);
    baseline.plannedLastStep = 100;
    checkDoubt(judge(baseline, steps(1, 100), {}), "incomplete/baseline");
    baseline.plannedLastStep = 40;
    CHECK(judge(baseline, steps(1, 100), {}).verdict == Verdict::Pass);
}

TEST_CASE("A hole or a late start in the baseline counts as one in the candidate does")
{
    const Run gapped = without(steps(1, 100), [](Step s) { return s > 10 && s <= 90; });
    checkDoubt(judge(gapped, steps(1, 100), {}), "incomplete/baseline-gap");
    CHECK(judge(gapped, steps(1, 100), {.window = {.last = 10}}).verdict == Verdict::Pass);
    checkDoubt(judge(steps(90, 100), steps(1, 100), {}), "incomplete/baseline-starts");
    CHECK(judge(steps(90, 100), steps(1, 100), {.window = {.first = 90}}).verdict == Verdict::Pass);
    CHECK(judge(steps(90, 100), steps(1, 100), {.window = {.lastCount = 5}}).verdict == Verdict::Pass);
}

TEST_CASE("A window includes both ends and may overhang by one interval")
{
    const Run run = steps(10, 500, 10);
    CHECK(judge(run, run, {.window = {400, 500}}).judged.size() == 11);
    CHECK(judge(run, run, {.window = {.lastCount = 11}}).window == StepRange{400, 500});
    CHECK(judge(run, run, {.window = {.last = 300, .lastCount = 11}}).window == StepRange{200, 300});

    const auto clipped = judge(run, run, {.window = {0, 510}});
    CHECK(clipped.verdict == Verdict::Pass);
    CHECK(clipped.window == StepRange{10, 500});
    CHECK(clipped.findings.front().message.id() == "window/clipped");
    checkDoubt(judge(run, steps(10, 600, 10), {.window = {400, 520}}), "window/not-covered");
    checkDoubt(judge(run, run, {.window = {.first = 700}}), "window/not-covered");
}

TEST_CASE("Different work can't pass unless it is waived")
{
    Run baseline = steps(1, 100);
    Run candidate = baseline;
    configure(baseline, {{"seq_len", 4096}, {"layers", 24}});
    configure(candidate, {{"seq_len", 2048}});
    const auto result = compare(baseline, candidate);
    checkDoubt(result, "config-mismatch/work");
    CHECK(result.comparable == false);

    const auto waived = compare(baseline, candidate, {.waived = {"seq_len"}});
    CHECK(waived.verdict == Verdict::Pass);
    CHECK(waived.comparable == false);
    CHECK(findingOf(waived.findings, "config-mismatch")->message.id() == "config-mismatch/waived");
}

TEST_CASE("Different work is no failure until it is waived")
{
    Run baseline = steps(1, 100);
    Run candidate = changed(baseline, 50, 9);
    configure(baseline, {{"global_batch", 32}});
    configure(candidate, {{"global_batch", 64}});
    const auto result = compare(baseline, candidate);
    checkDoubt(result, "config-mismatch/work");
    CHECK(result.reasons.size() == 1);
    CHECK(compare(baseline, candidate, {.waived = {"global_batch"}}).verdict == Verdict::Fail);
    CHECK(compare(baseline, candidate, {.waived = {"config-mismatch"}}).verdict == Verdict::Fail);
    CHECK(compare(baseline, changed(candidate, 60, NaN)).verdict == Verdict::Fail);
}

TEST_CASE("A doubt can be waived by its code, but not a failure, nor that nothing was judged")
{
    const auto result = compare(steps(1, 100), steps(1, 60), {.waived = {"incomplete"}});
    CHECK(result.verdict == Verdict::Pass);
    CHECK(result.reasons.empty());
    REQUIRE(result.waived.size() == 1);
    CHECK(findingOf(result.findings, "incomplete")->severity == Severity::Info);

    const CompareOptions all{.waived = {"outliers", "non-finite", "check-broken", "no-loss", "few-shared-steps",
                                        "incomplete", "check-not-run", "no-metric"}};
    CHECK(judge(steps(1, 100), changed(steps(1, 100), 5, 9), all).verdict == Verdict::Fail);
    CHECK(judge(steps(1, 100), changed(steps(1, 100), 5, NaN), all).verdict == Verdict::Fail);
    checkDoubt(judge(steps(1, 100), Run{}, all), "no-loss/candidate");
    checkDoubt(judge(steps(1, 10), steps(11, 20), all), "few-shared-steps/none");
    const Run allNaN = runOf("nan", seriesOver(1, 50, [](Step) { return NaN; }));
    checkDoubt(judge(allNaN, allNaN, all), "check-not-run/nothing");
}

TEST_CASE("Other settings leave agreeing runs comparable, and cost settings mark the speedup")
{
    Run baseline = steps(1, 100);
    Run candidate = baseline;
    configure(baseline, {{"dp", 8}, {"tp", 1}, {"zero_stage", 1}, {"global_batch", 64}, {"arg.seq_length", 1}});
    configure(candidate, {{"dp", 16}, {"tp", 2}, {"zero_stage", 0}, {"arg.seq_length", 2}});
    const auto result = compare(baseline, candidate);
    CHECK(result.verdict == Verdict::Pass);
    CHECK(result.comparable == true);
    CHECK(result.costSettings == std::vector<std::string>{"zero_stage"});
    CHECK(result.differences.size() == 5);
}

TEST_CASE("Other batches make runs with another GA not comparable")
{
    const auto wiggly = [](double phase) {
        return runOf("run", seriesOver(1, 300, [=](Step s) { return 2 + 0.1 * std::sin(s * s * phase); }));
    };
    Run baseline = wiggly(1.3);
    Run candidate = wiggly(2.9);
    configure(baseline, {{"ga", 8}});
    configure(candidate, {{"ga", 32}});
    const auto result = compare(baseline, candidate);
    CHECK(result.comparable == false);
    CHECK(findingOf(result.findings, "data-order"));
    CHECK(findingOf(result.findings, "config-mismatch"));
}

TEST_CASE("A rule none of whose checks applies settles nothing")
{
    const Rule rule{.checks = {{.metric = "los", .onlyIfLogged = true}, {.appliesAboveSteps = 1000}}};
    CHECK(judge(steps(1, 100), steps(1, 100), {.rule = rule}).verdict == Verdict::Inconclusive);
    CHECK(findingOf(judge(steps(1, 100), steps(1, 100), {.rule = rule}).findings, "check-not-run"));
}

TEST_CASE("A lone NaN is not blamed on the furthest healthy step")
{
    const auto result = compare(steps(1, 100), changed(changed(steps(1, 100), 40, NaN), 70, curve(70) + 0.001));
    CHECK_FALSE(result.checks[0].step);
    CHECK_FALSE(findingOf(result.findings, "outliers"));
    CHECK_FALSE(findingOf(result.findings, "no-cause-found"));
}

TEST_CASE("Different work is also seen in step lines and in a framework's own sizes")
{
    Run baseline = steps(1, 100);
    Run candidate = baseline;
    SECTION("a logged batch")
    {
        baseline.metrics["global batch size"] = seriesOver(1, 100, [](Step) { return 64; });
        candidate.metrics["global batch size"] = seriesOver(1, 100, [](Step s) { return s > 50 ? 128 : 64; });
    }
    SECTION("the vocabulary, where both state one")
    {
        configure(baseline, {{"arg.vocab_size", 50304}});
        candidate.config.set("arg.vocab_size", Setting::fromText("None", Origin::Log));
        CHECK(judge(baseline, candidate, {}).verdict == Verdict::Pass);
        configure(candidate, {{"arg.vocab_size", 1000}});
    }
    checkDoubt(judge(baseline, candidate, {}), "config-mismatch/work");
}

TEST_CASE("A noise floor from a run that is no rerun excuses nothing")
{
    const Run drifting = runOf("drift", seriesOver(1, 100, [](Step s) { return curve(s) + s / 1000; }));
    const Run scaled = runOf("scaled", seriesOver(1, 100, [](Step s) { return 8 * curve(s); }));
    for (const Run& repeat : {drifting, scaled}) {
        const auto result =
            judge(steps(1, 100), drifting, {.rule = {.checks = {{.noiseFactor = 1}}}}, {std::make_shared<Run>(repeat)});
        CHECK(result.verdict == Verdict::Inconclusive);
        CHECK(findingOf(result.findings, "doubtful-repeat"));
    }
}

TEST_CASE("Beyond a baseline that finished, only a NaN counts")
{
    Run baseline = steps(1, 100);
    baseline.plannedLastStep = 100;
    const auto result = compare(baseline, steps(1, 120));
    CHECK(result.verdict == Verdict::Pass);
    CHECK(findingOf(result.findings, "window")->step == 100);
    checkDoubt(compare(baseline, changed(steps(1, 120), 110, NaN)), "non-finite/unmatched");
}

TEST_CASE("Lines thinned out of a log of every step are not taken for interval means")
{
    Run thinned = steps(10, 200, 10);
    thinned.metrics["loss"].averaging = {Averaging::Kind::IntervalMean};
    configure(thinned, {{"arg.log_interval", 1}});
    CHECK(judge(steps(1, 200), thinned, {.rule = Rule::fromTolerance({})}).verdict == Verdict::Pass);
}

TEST_CASE("A planned exit after the first few steps passes with a warning")
{
    Run baseline = steps(1, 20);
    baseline.plannedLastStep = 500;
    const Comparison early = compare(baseline, steps(1, 20), {});
    CHECK(early.verdict == Verdict::Pass);
    REQUIRE(findingOf(early.findings, "window"));
    CHECK(findingOf(early.findings, "window")->severity == Severity::Warning);
    CHECK_FALSE(findingOf(compare(baseline, steps(1, 20), {.window = {.last = 20}}).findings, "window"));
}
