#include "models/analysis/Comparison.h"
#include "tests/support/Catch.h"
#include "tests/support/Runs.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {
Run timed(Series stepTimes, const std::map<std::string, double>& settings = {})
{
    Run run;
    run.metrics[metric::StepTimeMs] = std::move(stepTimes);
    configure(run, settings);
    return run;
}

Series steady(double ms)
{
    return seriesOver(1, 40, [ms](Step step) { return step <= 10 ? 9000 : ms; });
}
} // namespace

TEST_CASE("The first ten steps are warm-up, and their extra time stands apart")
{
    const Performance result = measurePerformance(
        timed(seriesOf({900, 200, 200, 200, 200, 200, 200, 200, 200, 200, 100, 200, 200, 300, 700})));
    CHECK(result.stepTime->meanMs == 300);
    CHECK(result.stepTime->medianMs == 200);
    CHECK(*result.stepTime->p95Ms == Approx(620));
    CHECK(*result.stepTime->spreadMs == Approx(std::sqrt(55000)));
    CHECK(result.warmupExtraMs == -300);
    CHECK(result.warmup == std::vector<StepRange>{{1, 10}});
    CHECK_FALSE(result.shortWarmup);
}

TEST_CASE("Warm-up counts steps, not records, and can be changed")
{
    const Run run = timed(seriesOf({900, 500, 100, 100}, 5, 5));
    CHECK(measurePerformance(run).stepTime->meanMs == 100);
    CHECK(measurePerformance(run, 0).stepTime->meanMs == 400);
}

TEST_CASE("A short run loses only its first two records, and says so")
{
    const Performance result = measurePerformance(timed(seriesOf({900, 500, 100, 120})));
    CHECK(result.stepTime->meanMs == 110);
    CHECK(result.shortWarmup);
    CHECK_FALSE(measurePerformance(timed(seriesOf({900, 500}))).stepTime);
}

TEST_CASE("The steps after a restart are warm-up too")
{
    Run run = timed(seriesOver(1, 60, [](Step step) { return step == 1 || step == 31 || step == 40 ? 9000 : 100; }));
    run.resumeSteps = {31};
    CHECK(measurePerformance(run).stepTime->meanMs == 100);
    CHECK(measurePerformance(run).stepTime->records == 40);
}

TEST_CASE("Interval means weigh as much as the steps that they stand for")
{
    Series times;
    times.averaging = {Averaging::Kind::IntervalMean};
    for (const auto& [step, ms] : {std::pair(100, 500), {200, 100}, {300, 100}, {350, 200}})
        times.append(step, ms);
    CHECK(measurePerformance(timed(times)).stepTime->meanMs == 120);
}

TEST_CASE("A running mean is not averaged again")
{
    Series times = seriesOver(1, 50, [](Step step) { return 100 + 500 / step; });
    times.averaging = {Averaging::Kind::RunningMean};
    CHECK(measurePerformance(timed(times)).stepTime->meanMs == 110);
    CHECK_FALSE(measurePerformance(timed(times)).stepTime->medianMs);
    CHECK_FALSE(measurePerformance(timed(times), 10, StepRange{20, 30}).stepTime);
}

TEST_CASE("Throughput comes from the batch, with the logged rate beside it")
{
    Run run = timed(steady(400), {{"global_batch", 64}, {"seq_len", 1024}, {"world_size", 8}});
    run.metrics[metric::SamplesPerS] = seriesOver(1, 12, [](Step step) { return step == 12 ? 300 : 100; });
    const Performance result = measurePerformance(run);
    CHECK(result.samplesPerS == 160);
    CHECK(result.tokensPerS == 163840);
    CHECK(result.tokensPerSPerDevice == 20480);
    CHECK(*result.loggedSamplesPerS == Approx(150));
}

TEST_CASE("What is unknown stays blank")
{
    const Performance result = measurePerformance(timed(steady(400)));
    CHECK_FALSE(result.samplesPerS);
    CHECK_FALSE(result.tokensPerS);
    CHECK_FALSE(result.peakMemoryMib);
    CHECK_FALSE(measureSpeedup(timed(steady(400)), Run{}, 10, {}).overall);
}

TEST_CASE("Speedup is of samples per second, or of step times where a batch is unknown")
{
    const Run baseline = timed(steady(400), {{"global_batch", 64}, {"world_size", 8}});
    const Speedup scaled =
        measureSpeedup(baseline, timed(steady(500), {{"global_batch", 128}, {"world_size", 16}}), 10, {});
    CHECK(*scaled.overall == Approx(1.6));
    CHECK(*scaled.perDevice == Approx(0.8));
    const Speedup plain = measureSpeedup(baseline, timed(steady(320), {{"world_size", 8}}), 10, {});
    CHECK(plain.overall == 1.25);
    CHECK_FALSE(plain.perDevice);
}

TEST_CASE("The window has its own speedup")
{
    const Run candidate = timed(seriesOver(1, 40, [](Step step) { return step > 30 ? 100 : 400; }));
    const Speedup speedup = measureSpeedup(timed(steady(400)), candidate, 10, StepRange{31, 40});
    CHECK(*speedup.overall == Approx(4.0 / 3));
    CHECK(speedup.window == 4);
}

TEST_CASE("Memory is compared in the first kind that both runs have")
{
    Run baseline;
    baseline.peakMemoryMib = {{MemoryKind::Allocated, 100}, {MemoryKind::Reserved, 200}};
    Run candidate;
    candidate.peakMemoryMib = {{MemoryKind::Reserved, 250}, {MemoryKind::Device, 900}};
    CHECK(measurePerformance(baseline).memoryKind == MemoryKind::Allocated);
    CHECK(judge(baseline, candidate, {}).memoryKind == MemoryKind::Reserved);
    CHECK(judge(baseline, candidate, {}).memoryRatio == 1.25);
    candidate.peakMemoryMib.erase(MemoryKind::Reserved);
    CHECK_FALSE(judge(baseline, candidate, {}).memoryRatio);
}
