#include "models/scene/SpeedText.h"
#include "tests/support/Benchmarks.h"
#include "tests/support/Catch.h"

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE("Compiling and long stalls are marked, and leave the scale to the usual steps")
{
    Run compiled = benchmark("compiled", 80);
    compiled.metrics[metric::StepTimeMs].values.set(0, 9000);
    compiled.metrics[metric::StepTimeMs].values.set(29, 680);
    const SpeedScenePtr speed = buildSpeedScene(evaluationOf({benchmark("eager", 150), compiled, crashed("ill", "x")}));
    CHECK(speed->warmup == std::vector<StepRange>{{1, 10}});
    REQUIRE(speed->stalls.size() == 1);
    CHECK(speed->stalls[0]->steps().toVector() == std::vector<Step>{30});
    CHECK(speed->values[0].low < 80);
    CHECK(speed->values[0].high == Approx(160).margin(10));
    CHECK(speed->violins.at(1).median == 80);
    CHECK_FALSE(speed->has(SpeedChart::MemoryOverSteps));
    CHECK(readoutAt(*speed, speed->timePane(), 29.8) == "Step 30: step time, ms\n150.0  eager\n680.0  compiled");

    REQUIRE(speed->barCharts.size() == 3);
    CHECK(speed->barCharts[0].bars[2].text == "crashed");
    CHECK(speed->barCharts[2].bars[1].value.value() == Approx(1.5));
    CHECK(speed->barCharts[2].bars[1].interval);
}

TEST_CASE("Runs with only a rate, or with no timing at all, still give a scene")
{
    Run rated = fallingRun("rated", 40);
    CHECK_FALSE(buildSpeedScene(evaluationOf({rated}))->has(SpeedChart::All));
    rated.metrics[metric::SamplesPerS] = seriesOver(1, 40, [](Step) { return 64; });
    const SpeedScenePtr speed = buildSpeedScene(evaluationOf({rated}));
    CHECK(speed->timePane().labels == QStringList{"samples/s"});
    CHECK(speed->violins.at(0).median == 64);
}

TEST_CASE("Among many runs, the readout passes over their envelope")
{
    std::vector<Run> runs(62, benchmark("same", 80));
    const SpeedScenePtr speed = buildSpeedScene(evaluationOf(runs));
    REQUIRE(speed->timePane().lines.front().isEnvelope());
    CHECK(readoutAt(*speed, speed->timePane(), 30).startsWith("Step 30: step time, ms\n80.0  same"));
}

TEST_CASE("An unmatched run has no speedup")
{
    Run owl = benchmark("owl", 100);
    Run stray = benchmark("yak", 10);
    owl.config.set(setting::Layers, Setting::fromNumber(4, Origin::Log));
    stray.config.set(setting::Layers, Setting::fromNumber(9, Origin::Log));
    const EvaluationPtr evaluation = evaluationOf({owl, benchmark("owl_new", 50), stray});
    REQUIRE(evaluation->runs[2].isOtherModel);
    const BarChart chart = buildSpeedScene(evaluation)->barCharts.back();
    CHECK(chart.bars[1].value.value() == Approx(2));
    CHECK_FALSE(chart.bars[2].value);
    CHECK(chart.bars[2].text == "unmatched");
    CHECK_FALSE(speedParagraph(evaluation->runs[2]).contains("speedup"));
}
