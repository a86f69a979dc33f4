#include "models/review/ReviewText.h"
#include "models/review/study/Study.h"
#include "tests/support/Catch.h"
#include "tests/support/Studies.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

using ReasonIds = std::vector<std::string>;

ReasonIds reasonIdsOf(const ReviewState& state)
{
    ReasonIds ids;
    const EvaluationPtr evaluation = evaluate(state);
    for (const Reason& reason : evaluation->reasons)
        ids.push_back(reason.message.id());
    return ids;
}

ReasonIds reasonIdsOf(const std::vector<Run>& runs, const CompareOptions& options = {})
{
    ReviewState state = openedTogether(runs);
    state.options = options;
    return reasonIdsOf(state);
}

Run raisedFrom(Run run, Step first, double factor)
{
    const Series own = run.metrics[metric::Loss];
    run.metrics[metric::Loss] =
        seriesOver(1, 100, [&](Step step) { return own.values[*own.indexOf(step)] * (step >= first ? factor : 1); });
    return run;
}

Run cutAfter(Run run, Step last)
{
    for (auto& entry : run.metrics) {
        const Series own = entry.second;
        entry.second = seriesOver(1, last, [&](Step step) { return own.values[*own.indexOf(step)]; });
    }
    return run;
}

std::vector<Run> seededSides(const std::vector<unsigned>& gpu, const std::vector<unsigned>& npu)
{
    std::vector<Run> runs;
    runs.reserve(gpu.size() + npu.size());
    for (const unsigned seed : gpu)
        runs.push_back(loggedRun("gpu/owl_seed" + std::to_string(seed), seed, 100 + seed));
    for (const unsigned seed : npu)
        runs.push_back(loggedRun("npu/owl_seed" + std::to_string(seed), seed, 80 + seed, 1.002));
    return runs;
}

} // namespace

TEST_CASE("A baseline's repeat that is in no pair must still agree with it")
{
    std::vector<Run> runs{loggedRun("gpu/owl_run1", 1, 100), loggedRun("gpu/owl_run2", 1, 101, 1.001),
                          loggedRun("npu/owl_run1", 1, 90, 1.002)};
    CHECK(reasonIdsOf(runs).empty());
    SECTION("on other batches")
    {
        runs[1] = loggedRun("gpu/owl_run2", 2, 101, 1.03);
        CHECK(reasonIdsOf(runs).empty());
    }
    SECTION("far off")
    {
        runs[1] = raisedFrom(runs[1], GENERATE(1, 70), 1.22);
        CHECK(reasonIdsOf(runs) == ReasonIds{"doubtful-repeat/strays"});
        CHECK(reasonIdsOf(runs, {.rule = Rule::fromTolerance({.rel = 0.3})}).empty());
    }
    SECTION("NaN")
    {
        runs[1] = raisedFrom(runs[1], 90, NAN);
        CHECK(reasonIdsOf(runs) == ReasonIds{"non-finite/baseline-repeat"});
    }
    SECTION("crashed")
    {
        runs[1].findings.push_back({Message("crash").with("text", "Killed"), Severity::Error});
        CHECK_FALSE(reasonIdsOf(runs).empty());
    }
}

TEST_CASE("A marked repeat that leaves the baseline late neither widens the noise floor nor goes unseen")
{
    ReviewState state;
    state.add(std::make_shared<Run>(loggedRun("owl", 1, 100)), Role::Baseline);
    state.add(std::make_shared<Run>(raisedFrom(loggedRun("owl_again", 1, 101, 1.004), 70, 1.22)), Role::Repeat);
    state.add(std::make_shared<Run>(loggedRun("owl_new", 1, 90, 1.002)), Role::Candidate);
    CHECK(reasonIdsOf(state) == ReasonIds{"doubtful-repeat/strays"});
    state.options.rule = {.checks = {{.noiseFactor = 1}}};
    CHECK(reasonIdsOf(state) == ReasonIds{"doubtful-repeat/far-off"});
}

TEST_CASE("Each side owes the other's seeds")
{
    CHECK(reasonIdsOf(seededSides({1, 2, 3}, {1, 2, 3})).empty());
    CHECK(reasonIdsOf(seededSides({1, 2, 3}, {1, 3})) == ReasonIds{"missing-case/seed"});
    CHECK(reasonIdsOf(seededSides({1, 2}, {1, 2, 3})).at(0) == "no-comparable-baseline/seed");
    CHECK(evaluate(openedTogether(seededSides({1, 2}, {1, 2, 3})))->verdict == Verdict::Inconclusive);
    CHECK(std::ranges::count(reasonIdsOf(seededSides({1, 2}, {3, 4})), "missing-case/seed") == 0);
}

TEST_CASE("A benchmark has one reason, however its steps differ, and is not called comparable")
{
    std::vector<Run> runs{loggedRun("pytorch/owl", 1), cutAfter(loggedRun("paddle/owl", 2, 50), 30)};
    CHECK(reasonIdsOf(runs) == ReasonIds{"benchmark"});
    CHECK(evaluate(openedTogether(runs))->withRole(Role::Candidate).at(0)->comparison->comparable == false);
    CHECK(std::ranges::count(reasonIdsOf(runs, {.waived = {"benchmark"}}), "incomplete/candidate-ends") == 1);

    runs[1].findings.push_back({Message("crash").with("text", "Killed"), Severity::Error});
    CHECK(verdictLines(*evaluate(openedTogether(runs))).join(u' ').contains("Killed"));
}

TEST_CASE("Speed is judged on runs of other lengths, unless the shorter may have died")
{
    const CompareOptions speedOnly{.rule = {.name = "performance-only"}, .minSpeedup = 1.5};
    const auto shorter = [](const std::string& path) { return cutAfter(loggedRun(path, 2, 50), 30); };
    CHECK(reasonIdsOf({loggedRun("pytorch/owl"), shorter("paddle/owl")}, speedOnly).empty());

    Run holed = shorter("paddle/owl");
    for (int step = 60; step <= 100; ++step)
        holed.metrics[metric::StepTimeMs].append(step, 50);
    CHECK(reasonIdsOf({loggedRun("pytorch/owl"), holed}, speedOnly) == ReasonIds{"incomplete/candidate-gap"});

    std::vector<Run> runs{loggedRun("gpu/owl"), shorter("npu/owl")};
    CHECK(reasonIdsOf(runs, speedOnly) == ReasonIds{"incomplete/candidate-ends"});
    runs[1].plannedLastStep = 30;
    CHECK(reasonIdsOf(runs, speedOnly).empty());
}

TEST_CASE("A case that is far off is no benchmark where its side's other cases agree")
{
    std::vector<Run> runs{loggedRun("gpu/owl", 1), loggedRun("gpu/fox", 2, 100, 2), loggedRun("npu/fox", 3, 90, 3)};
    runs.push_back(loggedRun("npu/owl", 1, 90, 1.002));
    CHECK(evaluate(openedTogether(runs))->verdict == Verdict::Fail);
    runs.back() = loggedRun("npu/owl", 4, 90);
    CHECK(reasonIdsOf(runs) == ReasonIds{"benchmark", "benchmark"});
}

TEST_CASE("A folder's seed makes it no side of its own")
{
    std::vector<Run> runs;
    for (const unsigned seed : {1, 2}) {
        runs.push_back(loggedRun("old_seed" + std::to_string(seed) + "/owl", seed, 100 + seed));
        runs.push_back(loggedRun("new_seed" + std::to_string(seed) + "/owl", seed, 80 + seed, 1.002));
    }
    CHECK(evaluate(openedTogether(runs))->study->sides.size() == 2);
    CHECK(reasonIdsOf(runs).empty());
}

TEST_CASE("Numbered folders below a side are its repeats")
{
    std::vector<Run> runs;
    for (const unsigned seed : {1, 2}) {
        runs.push_back(loggedRun("baseline/" + std::to_string(seed) + "/log", seed, 100 + seed));
        runs.push_back(loggedRun("ours/" + std::to_string(seed) + "/log", seed, 80 + seed, 1.002));
    }
    CHECK(evaluate(openedTogether(runs))->study->sides.size() == 2);
    CHECK(reasonIdsOf(runs).empty());
}

TEST_CASE("Monitors and predictions beside the training are no cases")
{
    std::vector<Run> runs{loggedRun("gpu/owl"), loggedRun("npu/owl", 1, 90, 1.002), loggedRun("gpu/owl_predict"),
                          loggedRun("npu/watch")};
    runs[2].metrics.erase(metric::Loss);
    runs[3].metrics.erase(metric::Loss);
    runs[3].format = "nvidia-smi";
    CHECK(reasonIdsOf(runs).empty());
    CHECK_FALSE(reasonIdsOf(runs, {.minSpeedup = 1}).empty());
    runs[3].sources.front().path = "/data/bench/xpu/watch.csv";
    CHECK_FALSE(reasonIdsOf(runs).empty());
}

TEST_CASE("A port on its own data that runs close is told how close, and passes a stated tolerance")
{
    std::vector<Run> runs{loggedRun("pytorch/owl"), loggedRun("paddle/owl", 2, 50)};
    runs[0].metrics[metric::Loss] = seriesOver(1, 100, [](Step step) { return 3 + 4 / step + 0.01 * std::sin(step); });
    runs[1].metrics[metric::Loss] =
        seriesOver(1, 100, [](Step step) { return 3 + 4.3 / step + 0.01 * std::sin(2 * step); });
    CHECK(reasonIdsOf(runs) == ReasonIds{"benchmark/close"});
    CHECK(reasonIdsOf(runs, {.rule = Rule::fromTolerance({.rel = 0.1})}).empty());
}

TEST_CASE("A run that is known only by a number is shown by its side, and a side's number by the word before it")
{
    std::vector<Run> runs{loggedRun("pytorch/3/log"), loggedRun("paddle/3/log")};
    runs[0].name = "3";
    CHECK(evaluate(openedTogether(runs))->runs.at(0).shortName == "PyTorch");
    const auto swept = evaluate(openedTogether({loggedRun("owl_rays_4"), loggedRun("owl_rays_16")}));
    CHECK(swept->study->sides.at(1).name == "rays 16");
}
