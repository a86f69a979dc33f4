#include "models/analysis/Comparison.h"
#include "tests/support/Catch.h"
#include "tests/support/Runs.h"

using namespace lockstep;
using namespace lockstep::test;
using Outcome = CheckResult::Outcome;

namespace {
Comparison under(const Check& check, const std::vector<double>& baseline, const std::vector<double>& candidate)
{
    return judge(runOf("a", seriesOf(baseline)), runOf("b", seriesOf(candidate)), {.rule = {.checks = {check}}});
}

bool passes(const Check& check, const std::vector<double>& baseline, const std::vector<double>& candidate)
{
    return under(check, baseline, candidate).verdict == Verdict::Pass;
}

Run timedRun(double stepMs, double peakMib, int lastStep = 50)
{
    Run run = runOf("run", seriesOver(1, lastStep, [](Step) { return 2; }));
    run.metrics[metric::StepTimeMs] = seriesOver(1, lastStep, [=](Step) { return stepMs; });
    run.peakMemoryMib[MemoryKind::Allocated] = peakMib;
    return run;
}
} // namespace

TEST_CASE("A delta exactly at the tolerance is inside, as printed")
{
    int wrong = 0;
    for (int units = 0; units < 130000; units += 7) {
        const double baseline = units / 1e4;
        wrong += exceeds(baseline, (units + 100) / 1e4, 0.01) + exceeds(baseline, (units - 100) / 1e4, 0.01);
        wrong += !exceeds(baseline, (units + 101) / 1e4, 0.01);
        wrong += exceeds(baseline, units * 105 / 1e6, 0.05 * baseline);
    }
    CHECK(wrong == 0);
}

TEST_CASE("A tolerance of zero allows no difference at all")
{
    CHECK(passes({}, {2, 1.5}, {2, 1.5}));
    CHECK_FALSE(passes({}, {2, 1.5}, {2, std::nextafter(1.5, 2)}));
}

TEST_CASE("The larger of the two tolerances counts")
{
    const auto result = under(Rule::standard().checks[0], {10, 10, 0.1, 0.1, 0}, {10.2, 10.21, 0.11, 0.111, 0.01});
    CHECK(result.outliers == std::vector<std::size_t>{1, 3});
    CHECK(result.worst->step == 2);
    CHECK(result.checks[0].step == 4);
}

TEST_CASE("The default rule's absolute tolerance is for losses only")
{
    Run baseline;
    Run candidate;
    baseline.metrics["lr"] = seriesOf({1e-4});
    candidate.metrics["lr"] = seriesOf({3e-4});
    const auto result = judge(baseline, candidate, {.metric = "lr"});
    CHECK(result.verdict == Verdict::Fail);
    CHECK(result.band == Tolerance{.rel = 0.02});
}

TEST_CASE("Each statistic measures what it says")
{
    const std::vector<double> baseline{4, 2, 2, 1};
    const std::vector<double> candidate{4.4, 1.8, 2.1, 1.02};
    const auto [statistic, delta, relative] = GENERATE(table<Statistic, double, double>({
        {Statistic::FirstStep, 0.4, 0.1},
        {Statistic::LastStep, 0.02, 0.02},
        {Statistic::MeanAbsDelta, 0.18, 0.0675},
        {Statistic::Mean, 0.08, 0.08 / 2.25},
        {Statistic::Median, -0.05, -0.025},
    }));
    const CheckResult result = under({.statistic = statistic}, baseline, candidate).checks[0];
    CHECK(*result.measured == Approx(delta));
    CHECK(*result.measuredRelative == Approx(relative));
    CHECK(passes({.statistic = statistic, .tolerance = {.abs = std::abs(delta)}}, baseline, candidate));
    CHECK(passes({.statistic = statistic, .tolerance = {.rel = std::abs(relative)}}, baseline, candidate));
    CHECK_FALSE(passes({.statistic = statistic, .tolerance = {std::abs(delta) * 0.99, 0}}, baseline, candidate));
    CHECK_FALSE(passes({.statistic = statistic, .tolerance = {0, std::abs(relative) * 0.99}}, baseline, candidate));
}

TEST_CASE("A one-sided check lets the other side go")
{
    const Statistic statistic = GENERATE(Statistic::EveryStep, Statistic::Mean, Statistic::MeanAbsDelta);
    const Check check{.statistic = statistic, .tolerance = {.abs = 0.1}, .side = Side::Above};
    CHECK(passes(check, {2, 2}, {1, 1}));
    CHECK_FALSE(passes(check, {2, 2}, {3, 3}));
}

TEST_CASE("An allowance is clamped and never forgives every point")
{
    const auto [points, forgiven] = GENERATE(table<std::size_t, std::size_t>({{1, 0}, {20, 1}, {300, 3}, {9000, 50}}));
    const Check check{.tolerance = {.rel = 0.05}, .allowance = {0.01, 1, 50}};
    const std::vector<double> baseline(points, 1);
    std::vector<double> candidate = baseline;
    std::fill_n(candidate.begin(), forgiven, 2);
    CHECK(under(check, baseline, candidate).checks.at(0).outcome == CheckResult::Outcome::Held);
    candidate[forgiven] = 2;
    CHECK(under(check, baseline, candidate).verdict == Verdict::Fail);
}

TEST_CASE("A check's window is intersected with the user's")
{
    const Run run = timedRun(100, 100);
    const Rule rule{.checks = {{.window = {21, 45}}}};
    CHECK(judge(run, run, {.rule = rule, .window = {.first = 30}}).checks[0].range == StepRange{30, 45});
    const auto disjoint = judge(run, run, {.rule = rule, .window = {.last = 15}});
    CHECK(disjoint.checks[0].outcome == Outcome::NoPoints);
    CHECK(disjoint.verdict == Verdict::Inconclusive);
}

TEST_CASE("A metric that is checked where logged must be in the candidate if the baseline has it")
{
    const Rule rule{.checks = {{}, {.metric = "grad_norm", .onlyIfLogged = true}}};
    const Run plain = timedRun(100, 100);
    Run withNorm = plain;
    withNorm.metrics["grad_norm"] = *plain.series("loss");
    CHECK(judge(plain, withNorm, {.rule = rule}).verdict == Verdict::Pass);
    CHECK(judge(withNorm, plain, {.rule = rule}).verdict == Verdict::Inconclusive);
}

TEST_CASE("Gates join the verdict, and a missing figure leaves it open")
{
    const Run baseline = timedRun(100, 1000);
    CHECK(judge(baseline, timedRun(80, 900), {.minSpeedup = 1.25, .maxMemoryRatio = 0.9}).verdict == Verdict::Pass);
    CHECK(judge(baseline, timedRun(81, 900), {.minSpeedup = 1.25}).verdict == Verdict::Fail);
    CHECK(judge(baseline, timedRun(80, 901), {.maxMemoryRatio = 0.9}).verdict == Verdict::Fail);
    const Run untimed = runOf("b", *baseline.series("loss"));
    CHECK(judge(baseline, untimed, {.minSpeedup = 0.5}).verdict == Verdict::Inconclusive);
    CHECK(judge(baseline, untimed, {.maxMemoryRatio = 2}).verdict == Verdict::Inconclusive);
}

TEST_CASE("A rule without checks ignores the loss but needs the whole run timedRun")
{
    const CompareOptions options{.rule = {}};
    Run other = timedRun(50, 100);
    other.metrics["loss"] = seriesOver(1, 50, [](Step) { return 9; });
    CHECK(judge(timedRun(100, 100), other, options).verdict == Verdict::Pass);
    CHECK(judge(timedRun(100, 100), timedRun(50, 100, 30), options).verdict == Verdict::Inconclusive);
    CHECK(judge(timedRun(100, 100), Run{}, options).verdict == Verdict::Inconclusive);
}

TEST_CASE("A rule can take the noise floor as its tolerance")
{
    const auto noisy = [](double size, double phase) {
        return runOf("run", seriesOver(1, 200, [=](Step s) { return 2 + size * std::sin(s * s * phase); }));
    };
    const CompareOptions options{.rule = {.checks = {{.noiseFactor = 1}}}};
    const std::vector<RunPtr> repeats{std::make_shared<Run>(noisy(0.01, 1.1)), std::make_shared<Run>(noisy(0.01, 2.3))};
    CHECK(judge(noisy(0, 0), noisy(0.01, 3.7), options, repeats).verdict == Verdict::Pass);
    CHECK(judge(noisy(0, 0), noisy(0.5, 3.7), options, repeats).verdict == Verdict::Fail);
    CHECK(judge(noisy(0, 0), noisy(0, 0), options).checks[0].outcome == Outcome::NoRepeats);
}

TEST_CASE("Step times that the log's own clock contradicts meet no speed gate")
{
    Run claimed = timedRun(600, 1000, 200);
    claimed.metrics["wall_time_s"] = seriesOver(1, 200, [](Step step) { return 1.7e9 + step; });
    CHECK(compare(timedRun(1000, 1000, 200), claimed).verdict == Verdict::Pass);
    CHECK(compare(timedRun(1000, 1000, 200), claimed, {.minSpeedup = 1.5}).verdict == Verdict::Inconclusive);
}
