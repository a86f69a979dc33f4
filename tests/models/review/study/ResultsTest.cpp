#include "models/review/results/Scaling.h"
#include "models/review/results/StudyText.h"
#include "models/review/study/Study.h"
#include "tests/support/Catch.h"
#include "tests/support/Studies.h"

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE("Benchmarks on their own data lead with speed, and neither fail nor pass")
{
    const std::string other = GENERATE("paddle/owl", "npu/owl");
    ReviewState state = openedTogether({loggedRun("pytorch_gpu/owl", 1), loggedRun(other, 2, 50)});
    const EvaluationPtr first = evaluate(state);
    CHECK(first->verdict == Verdict::Inconclusive);
    CHECK(first->reasons.front().code() == "benchmark");
    CHECK(studyLead(*first).contains("2.00×"));

    state.options.waived = {"benchmark"};
    CHECK(evaluate(state, first.get())->verdict == Verdict::Fail);
    state.options = {.rule = Rule::fromTolerance({.rel = 0.01})};
    CHECK(evaluate(state, first.get())->verdict == Verdict::Fail);
    state.options = {.minSpeedup = 3};
    CHECK(evaluate(state, first.get())->verdict == Verdict::Fail);
    state.options = {.rule = {.name = "performance-only"}};
    CHECK(evaluate(state, first.get())->verdict == Verdict::Pass);
}

TEST_CASE("A mean speedup gives its range where each side wins some cases")
{
    const auto evaluation = evaluate(openedTogether({loggedRun("pytorch/owl", 1), loggedRun("paddle/owl", 2, 80),
                                                     loggedRun("pytorch/elk", 3), loggedRun("paddle/elk", 4, 125)}));
    CHECK(studyLead(*evaluation).contains("–1.25×)"));
}

TEST_CASE("A speed that may be misread says so in the headline")
{
    std::vector<Run> runs{loggedRun("pytorch/owl", 1), loggedRun("paddle/owl", 2, 50)};
    runs[1].doubts.push_back({Doubt::About::Speed});
    CHECK(studyLead(*evaluate(openedTogether(runs))).contains("(in doubt)"));
}

TEST_CASE("Rival methods on their own data don't fail against the first of them")
{
    std::vector<Run> runs{loggedRun("owl_adam", 1), loggedRun("owl_lion", 2)};
    CHECK(evaluate(openedTogether(runs))->verdict == Verdict::Fail);
    runs.push_back(loggedRun("owl_muon", 3));
    CHECK(evaluate(openedTogether(runs))->verdict == Verdict::Inconclusive);
}

TEST_CASE("A port that was meant to agree is no benchmark")
{
    std::vector<Run> runs{loggedRun("gpu/owl", 1), loggedRun("npu/owl", 2, 50)};
    bool areNamed = false;
    SECTION("it saw the same batches")
    {
        runs[1] = loggedRun("npu/owl", 1, 50, 1.1);
    }
    SECTION("it starts from the same loss")
    {
        const Series own = runs[1].metrics[metric::Loss];
        runs[1].metrics[metric::Loss] = seriesOver(1, 100, [&](Step step) {
            return step == 1 ? runs[0].metrics[metric::Loss].values[0] : own.values[static_cast<std::size_t>(step) - 1];
        });
    }
    SECTION("both state one seed")
    {
        for (Run& run : runs)
            configure(run, {{setting::Seed, 7}});
    }
    SECTION("its baseline is called so")
    {
        runs[0] = loggedRun("golden_gpu/owl", 1);
    }
    SECTION("both files are named")
    {
        areNamed = true;
    }
    SECTION("it computes NaN")
    {
        runs[1].metrics[metric::Loss] = seriesOver(1, 100, [](Step step) { return step > 50 ? std::nan("") : 7.2; });
    }
    CHECK(evaluate(openedTogether(runs, areNamed))->verdict == Verdict::Fail);
}

TEST_CASE("Seeds of a method end better, worse, or too close to tell")
{
    const EvaluationPtr better = evaluate(openedTogether(seedsOf({70, 71, 72}, {75, 76, 77})));
    const Standing standing = standingsOf(*better).at(0);
    CHECK(standing.outcome == Standing::Outcome::Better);
    // 5 ± 2.776 × √(2/3)
    CHECK(std::abs(standing.interval.low - 2.733) < 0.01);
    CHECK(std::abs(standing.interval.high - 7.267) < 0.01);
    CHECK(better->verdict == Verdict::Inconclusive);
    CHECK(studyLead(*better).startsWith("muon ends better than baseline: dev_acc +5 "));

    const EvaluationPtr worse = evaluate(openedTogether(seedsOf({75, 76, 77}, {70, 71, 72})));
    CHECK(standingsOf(*worse).at(0).outcome == Standing::Outcome::Worse);
    CHECK(worse->verdict == Verdict::Fail);
    const EvaluationPtr close = evaluate(openedTogether(seedsOf({70, 71, 72}, {71, 72, 73})));
    CHECK(standingsOf(*close).at(0).outcome == Standing::Outcome::CannotTell);
}

TEST_CASE("A shorter time to train is better, whatever step each run ended on")
{
    std::vector<Run> runs = seedsOf({70, 71, 72}, {70, 71, 72});
    for (int i = 0; i < 6; ++i) {
        runs[i].results["time_to_train_min"] = (i < 3 ? 20 : 15) + 0.1 * i;
        runs[i].metrics[metric::Loss] = seriesOver(1, 100 - 9 * i, [i](Step step) { return 9 / step + i; });
    }
    const EvaluationPtr evaluation = evaluate(openedTogether(runs));
    CHECK(standingsOf(*evaluation).at(0).result == "time_to_train_min");
    CHECK(standingsOf(*evaluation).at(0).outcome == Standing::Outcome::Better);
}

TEST_CASE("A history names the night on which it became slower")
{
    const auto leadOf = [](const std::function<double(int)>& stepMs) {
        std::vector<Run> runs;
        for (int night = 10; night < 30; ++night)
            runs.push_back(
                loggedRun("2026-05-" + std::to_string(night) + "/owl", 1, stepMs(night) + night * 7 % 5 * 0.05));
        return studyLead(*evaluate(openedTogether(runs))).toStdString();
    };
    CHECK(leadOf([](int night) { return night < 21 ? 100 : 125; })
          == "A sudden regression: 20% slower since 2026-05-21.");
    CHECK(leadOf([](int night) { return 100 + std::max(0, night - 17); })
          == "A slow creep: 11% slower by now, beginning about 2026-05-18.");
    CHECK(leadOf([](int night) { return night == 20 ? 130 : 100; }).empty());
    CHECK(leadOf([](int night) { return 100 + night * 13 % 7 * 2; }).empty());
    CHECK(leadOf([](int night) { return 130 - night; }).empty());
}

TEST_CASE("Scaling is against the fewest devices of the same case and side")
{
    std::vector<Run> runs;
    for (const auto& [path, rate] : std::map<std::string, double>{{"pytorch/owl_2gpus", 200},
                                                                  {"pytorch/owl_8gpus", 600},
                                                                  {"paddle/owl_2gpus", 100},
                                                                  {"paddle/owl_8gpus", 360}}) {
        Run& run = runs.emplace_back(loggedRun(path));
        run.metrics.erase(metric::StepTimeMs);
        run.metrics[metric::SamplesPerS] = seriesOver(1, 100, [own = rate](Step) { return own; });
    }
    const EvaluationPtr evaluation = evaluate(openedTogether(runs));
    std::map<std::string, long> percents;
    for (const auto& [id, share] : scalingOf(*evaluation))
        percents[evaluation->find(id)->run->name] = std::lround(100 * share);
    CHECK(percents == std::map<std::string, long>{{"pytorch/owl_8gpus", 75}, {"paddle/owl_8gpus", 90}});
}

TEST_CASE("Study: models that were trained for several lengths are compared at each")
{
    std::vector<Run> runs;
    for (const char* path : {"owl_s1_50e", "owl_s1_100e", "elk_m0_50e", "elk_m0_100e"})
        runs.push_back(loggedRun(path));
    const Study study = studyOf(openedTogether(runs));
    REQUIRE(study.cases.size() == 2);
    CHECK(study.cases[1].name == "100e");
    CHECK(study.sides.at(1).name == "elk m0");

    for (const char* path : {"fox_t_50e", "fox_t_100e"})
        runs.push_back(loggedRun(path, 1, 100, 1.025));
    CHECK(evaluate(openedTogether(runs))->reasons.at(0).message.id() == "benchmark/rivals");
}

TEST_CASE("A folder that is run again owes every case")
{
    std::vector<Run> runs{loggedRun("run1/owl", 1, 100), loggedRun("run1/fox", 2, 101, 2),
                          loggedRun("run2/owl", 1, 90, 1.001)};
    CHECK(evaluate(openedTogether(runs))->verdict == Verdict::Inconclusive);
    runs.push_back(loggedRun("run2/fox", 2, 91, 2.001));
    CHECK(evaluate(openedTogether(runs))->verdict == Verdict::Pass);
}

TEST_CASE("The seeds of one side share a colour")
{
    const EvaluationPtr evaluation = evaluate(openedTogether(seedsOf({70, 71, 72}, {75, 76, 77})));
    for (const EvaluatedRun& run : evaluation->runs)
        CHECK(run.colourSlot == (run.role == Role::Baseline ? 0 : 3));
}
