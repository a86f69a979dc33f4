#include "models/analysis/Comparison.h"
#include "models/analysis/RunHealth.h"
#include "models/analysis/speed/Bootstrap.h"
#include "tests/support/Catch.h"
#include "tests/support/Runs.h"

#include <numbers>
#include <random>

using namespace lockstep;
using namespace lockstep::test;

namespace {

Run timed(int lastStep, const std::function<double(Step)>& msAt)
{
    Run run = runOf("run", seriesOver(1, lastStep, [](Step step) { return 9 / step; }));
    run.metrics[metric::StepTimeMs] = seriesOver(1, lastStep, msAt);
    return run;
}

/// Step times whose noise lingers by `memory`, with a stall of five steps' length now and then.
struct Machine {
    std::size_t records = 0;
    double memory = 0;
    double stallChance = 0;

    std::vector<Timing> run(double ms, std::mt19937_64& random) const
    {
        const auto uniform = [&] { return (static_cast<double>(random() >> 11) + 0.5) * 0x1p-53; };
        const auto normal = [&] {
            const double radius = std::sqrt(-2 * std::log(uniform()));
            return radius * std::cos(2 * std::numbers::pi * uniform());
        };
        std::vector<Timing> timings;
        double noise = normal();
        for (std::size_t i = 0; i < records; ++i) {
            noise = memory * noise + std::sqrt(1 - memory * memory) * normal();
            timings.push_back({.ms = ms * (1 + 0.05 * noise + (uniform() < stallChance ? 5 : 0))});
        }
        return timings;
    }
};

} // namespace

TEST_CASE("The interval holds the true speedup about 95 times in 100")
{
    const Machine machine =
        GENERATE(Machine{10}, Machine{200}, Machine{200, 0.8}, Machine{1000, 0.95}, Machine{500, 0.5, 0.01});
    constexpr int Trials = 500;
    std::mt19937_64 random(machine.records);
    int held = 0;
    for (int trial = 0; trial < Trials; ++trial) {
        const Timings before{.steady = machine.run(125, random)};
        const Timings after{.steady = machine.run(100, random)};
        const Interval interval =
            speedupInterval(before.meanCost() / after.meanCost(), uncertaintyOf(before.steady).value(),
                            uncertaintyOf(after.steady).value())
                .value();
        held += interval.low <= 1.25 && 1.25 <= interval.high ? 1 : 0;
    }
    INFO(machine.records << " records, memory " << machine.memory << ", stalls " << machine.stallChance);
    CHECK(held >= 0.92 * Trials);
    CHECK(held <= 0.99 * Trials);
}

TEST_CASE("A difference inside the noise is no real difference, and the interval repeats")
{
    const auto wavy = [](double ms) { return timed(70, [ms](Step step) { return ms + 10 * std::sin(step / 5); }); };
    const Speedup slight = compare(wavy(100), wavy(99.5)).speedup;
    CHECK(slight.overall.value() > 1);
    CHECK(slight.overallDetail.isNoRealDifference());
    CHECK(compare(wavy(100), wavy(99.5)).speedup.overallDetail.interval->low == slight.overallDetail.interval->low);
    CHECK_FALSE(compare(wavy(100), wavy(70)).speedup.overallDetail.isNoRealDifference());

    const Run even = timed(30, [](Step) { return 0.1; });
    CHECK(compare(even, even).speedup.overallDetail.isNoRealDifference());
    const Run brief = timed(13, [](Step) { return 50; });
    CHECK_FALSE(compare(brief, brief).speedup.overallDetail.interval);
}

TEST_CASE("A stall counts in the mean but not in the median, and only in the windows that hold it")
{
    const Run steady = timed(30, [](Step) { return 200; });
    const Run stalling = timed(30, [](Step step) { return step == 15 ? 1100 : 100; });
    const Speedup speedup = compare(steady, stalling, {.window = {21, 30}}).speedup;
    CHECK(speedup.overall.value() == Approx(200.0 / 150));
    CHECK(speedup.overallDetail.median.value() == Approx(2));
    CHECK(speedup.window.value() == Approx(2));
    CHECK(speedup.windowDetail.interval.value().low == Approx(2));

    const auto stalls = measurePerformance(stalling).stalls;
    REQUIRE(stalls.size() == 1);
    CHECK(stalls[0].step == 15);
    CHECK(stalls[0].lostMs == 1000);
    CHECK(measurePerformance(timed(99, [](Step step) { return 100 + 80 * std::sin(step); })).stalls.empty());
}

TEST_CASE("A regular longer step is no stall, unlike an odd one or a pause")
{
    const auto stallsWith = [](double regularMs) {
        const auto msAt = [=](Step step) { return step == 52 ? 180 : std::fmod(step, 5) == 0 ? regularMs : 100; };
        return measurePerformance(timed(110, msAt)).stalls;
    };
    REQUIRE(stallsWith(180).size() == 1);
    CHECK(stallsWith(180)[0].step == 52);
    CHECK(stallsWith(900).size() == 21);
}

TEST_CASE("Compiling is paid back at the step where the total times meet")
{
    const Run eager = timed(50, [](Step step) { return step == 1 ? 1100 : 100; });
    const Run compiled = timed(50, [](Step step) { return step == 1 ? 9080 : 80; });
    // After 400 steps both have taken 41,000 ms.
    const Speedup speedup = compare(eager, compiled).speedup;
    CHECK(speedup.extraStartupMs.value() == Approx(8000));
    CHECK(speedup.paybackStep == 400);
    CHECK_FALSE(compare(eager, timed(50, [](Step step) { return step == 1 ? 9120 : 120; })).speedup.paybackStep);
    CHECK_FALSE(compare(compiled, eager).speedup.paybackStep);
}

TEST_CASE("A batch that ramps up gives all samples over all time")
{
    Run ramped = timed(30, [](Step step) { return step <= 20 ? 100 : 300; });
    ramped.metrics["global batch size"] = seriesOver(1, 30, [](Step step) { return step <= 20 ? 16 : 64; });
    configure(ramped, {{setting::GlobalBatch, 512}, {setting::WorldSize, 4}});
    const Performance performance = measurePerformance(ramped);
    CHECK(performance.samplesPerS.value() == Approx((160 + 640) / 4.0));
    CHECK(performance.samplesPerSPerDevice.value() == Approx(50));
    CHECK(performance.batchVaries);
    CHECK(performance.stalls.empty());
    CHECK(measurePerformance(ramped, 10, StepRange{11, 20}).samplesPerS.value() == Approx(160));

    ramped.config.set(setting::GlobalBatch, Setting::fromNumber(100, Origin::User));
    CHECK(measurePerformance(ramped).samplesPerS.value() == Approx(500));
}

TEST_CASE("A speedup from a running mean is labelled, and has no median or interval")
{
    Run running = timed(30, [](Step step) { return 100 + 300 / step; });
    running.metrics[metric::StepTimeMs].averaging.kind = Averaging::Kind::RunningMean;
    const Speedup speedup = compare(timed(30, [](Step) { return 220; }), running).speedup;
    CHECK(speedup.overall.value() == Approx(2));
    CHECK(speedup.fromRunningMean);
    CHECK_FALSE(speedup.overallDetail.median);
    CHECK_FALSE(speedup.overallDetail.interval);
}

TEST_CASE("Health is the gravest thing that the findings tell")
{
    using State = RunHealth::State;
    Run run;
    CHECK(healthOf(run).state == State::NoError);
    run.plannedLastStep = 100;
    run.findings.push_back({Message("crash/later-launch")});
    CHECK(healthOf(run).state == State::Complete);
    run.findings.push_back({Message("incomplete"), Severity::Warning});
    CHECK(healthOf(run).state == State::EndedEarly);
    run.findings.insert(run.findings.begin(), {Message("out-of-memory"), Severity::Error, {}, Position{.line = 7}});
    CHECK(healthOf(run).state == State::OutOfMemory);
    CHECK(healthOf(run).finding.value().position.value().line == 7);
}

TEST_CASE("A long run's stalls are judged among the steps of their own batch size")
{
    const int lastStep = GENERATE(2000, 2048 + DefaultWarmupSteps);
    Run run = timed(lastStep, [](Step step) {
        return step == 700 ? 300 : step == 1900 ? 900 : step <= 1000 ? 100 : 400;
    });
    run.metrics["global batch size"] = seriesOver(1, lastStep, [](Step step) { return step <= 1000 ? 8 : 32; });
    const Performance performance = measurePerformance(run);
    REQUIRE(performance.stalls.size() == 2);
    CHECK(performance.stalls[0].lostMs == 200);
    CHECK(performance.stalls[1].lostMs == 500);
    CHECK(performance.batchVaries);
    const Timings listed = stepTimings(run, DefaultWarmupSteps);
    CHECK(performance.stepTime.value().records == listed.steady.size());
    CHECK(performance.stepTime.value().meanMs == listed.meanMs());
}
