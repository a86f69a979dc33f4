#include "models/analysis/Comparison.h"
#include "tests/support/Catch.h"
#include "tests/support/Runs.h"

using namespace lockstep;
using namespace lockstep::test;
using Kind = Averaging::Kind;

namespace {
/// The loss of step s is s, logged every `interval` steps.
Series logged(int interval, Averaging averaging)
{
    const double lag = averaging.kind == Kind::IntervalMean ? (interval - 1) / 2.0 : 0;
    Series series = seriesOver(interval, 500, [lag](Step step) { return step - lag; }, interval);
    series.averaging = averaging;
    return series;
}
} // namespace

TEST_CASE("Runs are paired by step and never interpolated")
{
    const Aligned aligned = align(seriesOf({1, 2, 3, 4, 5}), seriesOf({30, 50, 70}, 3, 2));
    CHECK(aligned.steps.toVector() == std::vector<Step>{3, 5});
    CHECK(aligned.delta(0) == 27);
    CHECK(aligned.relative(1) == 9);
}

TEST_CASE("A relative delta is over the baseline's magnitude, and against zero is 0 or infinite")
{
    CHECK(relativeDelta(-2, -1) == 0.5);
    CHECK(relativeDelta(0, 0) == 0);
    CHECK(std::isinf(relativeDelta(0, 1e-9)));
}

TEST_CASE("The finer run is averaged to match interval means")
{
    const auto [baseline, candidate, matching, points] = GENERATE(table<Series, Series, Matching, std::size_t>({
        {logged(1, {Kind::SingleStep}), logged(10, {Kind::IntervalMean}), Matching::BaselineAveraged, 50},
        {logged(1, {}), logged(10, {Kind::IntervalMean}), Matching::BaselineAveraged, 50},
        {logged(20, {Kind::IntervalMean}), logged(5, {Kind::IntervalMean}), Matching::CandidateAveraged, 25},
        {logged(10, {Kind::IntervalMean}), logged(25, {Kind::IntervalMean}), Matching::BothAveraged, 10},
        {logged(1, {Kind::IntervalMean}), logged(5, {Kind::SingleStep}), Matching::Direct, 100},
    }));
    const auto result =
        judge(runOf("a", baseline), runOf("b", candidate), {.rule = Rule::fromTolerance({.abs = 1e-9})});
    CHECK(result.aligned.matching == matching);
    CHECK(result.judged.size() == points);
    CHECK(result.verdict == Verdict::Pass);
    CHECK((findingOf(result.findings, "different-averaging") != nullptr) == (matching != Matching::Direct));
}

TEST_CASE("A record after a hole stands for one interval, not for the hole")
{
    Series gapped;
    gapped.averaging = {Kind::IntervalMean};
    for (const Step step : {10, 20, 30, 60, 70})
        gapped.append(step, step - 4.5);
    const Aligned aligned = align(logged(1, {Kind::SingleStep}), gapped);
    CHECK(aligned.baseline.toVector() == gapped.values.toVector());
}

TEST_CASE("Averagings that can't be matched are inconclusive, whatever the values")
{
    const auto [baseline, candidate] = GENERATE(table<Series, Series>({
        {logged(1, {Kind::SingleStep}), logged(1, {Kind::WindowMedian, 200})},
        {logged(1, {Kind::WindowMedian, 20}), logged(1, {Kind::WindowMedian, 200})},
        {logged(1, {Kind::RunningMean}), logged(1, {Kind::IntervalMean})},
        {logged(10, {Kind::SingleStep}), logged(10, {Kind::IntervalMean})},
    }));
    const auto result = judge(runOf("a", baseline), runOf("b", candidate), {});
    CHECK(result.verdict == Verdict::Inconclusive);
    CHECK(result.findings.front().message.id() == "different-averaging/unmatchable");
}

TEST_CASE("The same window on both sides needs no matching")
{
    const Series median = logged(1, {Kind::WindowMedian, 20});
    CHECK(align(median, median).matching == Matching::Direct);
}
