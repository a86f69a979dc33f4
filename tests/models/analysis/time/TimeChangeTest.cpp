#include "models/analysis/time/TimeChange.h"
#include "models/analysis/Comparison.h"
#include "tests/support/Catch.h"
#include "tests/support/Runs.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

using Changes = std::vector<std::pair<std::string, double>>;

Run runWithTimers(double stepMs, const std::map<std::string, double>& timers)
{
    Run run = runOf("run", seriesOver(1, 40, [](Step step) { return 9 / step + 2; }));
    run.metrics[metric::StepTimeMs] = seriesOver(1, 40, [=](Step) { return stepMs; });
    for (const auto& [name, ms] : timers) {
        run.metrics[name] = seriesOver(1, 40, [steady = ms](Step step) { return step < 5 ? 9 * steady : steady; });
        run.timers[name] = 1;
    }
    return run;
}

/// `step` is in ms, and so are the times of its kernels.
void addRecordedRank(Run& run, int steps, TimeSplit step, std::vector<KernelTime> kernels,
                     Vendor vendor = Vendor::Nvidia)
{
    DeviceTime device{.kernels = std::move(kernels)};
    for (int number = 0; number < steps; ++number) {
        device.steps.push_back({static_cast<Step>(number)});
        device.measured.add(step, 1e6);
    }
    device.whole = device.measured;
    for (KernelTime& kernel : device.kernels) {
        kernel.ns *= steps * 1e6;
        kernel.launches *= steps;
    }
    const auto rank = static_cast<int>(run.profiles.size());
    run.profiles.push_back(
        {.recording = std::make_shared<Recording>(Recording{.vendor = vendor, .rank = rank, .devices = {device}})});
    run.metrics[metric::StepTimeMs] = seriesOver(1, steps, [=](Step) { return step.spanNs(); });
    run.metrics[metric::StepTimeMs].sourceKey = FromProfile;
}

Changes changesIn(const std::vector<TimePart>& parts)
{
    Changes changes(parts.size());
    std::ranges::transform(parts, changes.begin(),
                           [](const TimePart& part) { return std::pair(part.name, part.deltaMs()); });
    return changes;
}

Changes changesIn(const std::vector<WorkChange>& work)
{
    Changes changes(work.size());
    std::ranges::transform(work, changes.begin(),
                           [](const WorkChange& one) { return std::pair(one.name, one.deltaNs() / 1e6); });
    return changes;
}

Message slowdownOf(const Run& baseline, const Run& candidate)
{
    const Comparison comparison = compare(baseline, candidate);
    return slowdownFinding(baseline, candidate, comparison).value_or(Finding()).message;
}

} // namespace

TEST_CASE("A step's time counts nested timers once, and shows what they leave")
{
    const Run before = runWithTimers(400, {{"forward-backward", 370},
                                           {"forward-compute", 300},
                                           {"all-grads-sync", 30},
                                           {"batch-generator", 10},
                                           {"optimizer", 20}});
    const Run after = runWithTimers(492, {{"forward-backward", 461},
                                          {"forward-compute", 300},
                                          {"all-grads-sync", 120},
                                          {"batch-generator", 14},
                                          {"optimizer", 20},
                                          {"only-here", 7}});
    const Breakdown whole = compareTime(before, after, 10)->breakdowns.at(0);
    CHECK(changesIn(whole.changes())
          == Changes{{"all-grads-sync", 90},
                     {"batch-generator", 4},
                     {"forward-backward", 1},
                     {"unexplained", 1},
                     {"optimizer", 0},
                     {"forward-compute", -4}});
    CHECK(changesIn(whole.waterfall(2)) == Changes{{"all-grads-sync", 90}, {"", 2}});
    CHECK(slowdownOf(before, after)
          == Message("slower/timer")
                 .with("name", "all-grads-sync")
                 .with("frame", "slowdown/share")
                 .with("delta", 92)
                 .with("part", 90));
    CHECK(measurePerformance(after).phasesMs.at("only-here") == 7);
}

TEST_CASE("A step's time names a part in full where others shrank, as its waterfall does")
{
    const Run before = runWithTimers(400, {{"gen", 200}, {"ref", 100}, {"adv", 50}});
    const Run after = runWithTimers(440, {{"gen", 260}, {"ref", 85}, {"adv", 45}});
    CHECK(slowdownOf(before, after)
          == Message("slower/timer")
                 .with("name", "gen")
                 .with("frame", "slowdown/offset")
                 .with("delta", 40)
                 .with("part", 60));
    CHECK(changesIn(compareTime(before, after, 10)->breakdowns.at(0).waterfall(9))
          == Changes{{"gen", 60}, {"ref", -15}, {"adv", -5}, {"unexplained", 0}});
}

TEST_CASE("A step's time leaves out a timer's value that can't lie inside its step")
{
    Run run = runWithTimers(100, {{"data_time", 2}, {"total", 900}});
    run.metrics["data_time"] = seriesOver(1, 40, [](Step step) { return std::fmod(step, 10) == 0 ? 700 : 2; });
    const auto phases = measurePerformance(run).phasesMs;
    CHECK(phases.size() == 1);
    CHECK(phases.at("data_time") == 2);
}

TEST_CASE("A step's time is no cause unless the run is really slower")
{
    const Run baseline = runWithTimers(400, {{"gen", 300}});
    CHECK(slowdownOf(baseline, runWithTimers(404, {{"gen", 304}})).id().empty());
    CHECK(slowdownOf(baseline, runWithTimers(300, {{"gen", 200}})).id().empty());
    CHECK(slowdownOf(baseline, runWithTimers(500, {{"gen", 301}})).id().empty());
    CHECK(slowdownOf(runWithTimers(400, {{"gen", 300}, {"ref", 50}}), runWithTimers(500, {{"gen", 301}, {"ref", 50}}))
              .id()
          == "slower/unexplained");
}

TEST_CASE("A step's time includes an occasional timer only where its steps are longer")
{
    Run run = runWithTimers(100, {});
    run.timers["timing_s/testing"] = 1000;
    run.metrics["timing_s/testing"] = seriesOf({0.06, 0.06, 0.06}, 20, 10);
    run.metrics["timing_s/testing"].sourceKey = "timing_s/testing";
    CHECK(measurePerformance(run).phasesMs.empty());
    run.metrics[metric::StepTimeMs] = seriesOver(1, 40, [](Step step) { return std::fmod(step, 10) == 0 ? 160 : 100; });
    CHECK(measurePerformance(run).phasesMs.at("timing_s/testing") == Approx(6));
}

TEST_CASE("A step's time is compared per step between profiles of different lengths")
{
    Run before;
    Run after;
    addRecordedRank(before, 3, {300, 6, 0, 4, 84}, {{"gemm", "aten::mm", Category::Matmul, 300, 2}});
    addRecordedRank(after, 7, {306, 90, 0, 4, 0}, {{"gemm", "aten::mm", Category::Matmul, 306, 2}});
    const Comparison comparison = compare(before, after, {.rule = {}});
    CHECK(comparison.speedup.overall.value() == Approx(310.0 / 400));
    CHECK(comparison.verdict == Verdict::Pass);
    CHECK(compare(before, after).verdict == Verdict::Inconclusive);
    CHECK(comparison.time->breakdowns.at(0).changes().at(0).deltaMs() == Approx(84));
    CHECK(changesIn(comparison.time->work->kernels) == Changes{{"gemm", 6}});
    CHECK(slowdownOf(before, after).id() == "slower/unhidden");
}

TEST_CASE("A step's time is matched across vendors by operator, and within one by kernel too")
{
    Run before;
    Run other;
    Run same;
    addRecordedRank(before, 1, {9},
                    {{"gemm", "aten::mm", Category::Matmul, 5, 1}, {"add", "aten::add", Category::Other, 4, 1}});
    addRecordedRank(other, 1, {8},
                    {{"Cijk", "aten::mm", Category::Matmul, 7, 1}, {"add", "aten::add", Category::Other, 1, 1}},
                    Vendor::Amd);
    addRecordedRank(same, 1, {8},
                    {{"fused", "aten::mm", Category::Matmul, 7, 1}, {"add", "aten::add", Category::Other, 1, 1}});
    const WorkComparison across = compareTime(before, other, 0)->work.value();
    CHECK(changesIn(across.operators) == Changes{{"aten::add", -3}, {"aten::mm", 2}});
    CHECK(across.kernels.size() == 4);
    CHECK(across.added + across.gone == 0);
    const WorkComparison within = compareTime(before, same, 0)->work.value();
    CHECK(changesIn(within.kernels) == Changes{{"fused", 7}, {"gemm", -5}, {"add", -3}});
    CHECK(within.added == 1);
    CHECK(within.gone == 1);
}

TEST_CASE("A step's time is not longer for a profile that sees more of it")
{
    Run table;
    Run trace;
    addRecordedRank(table, 1, {80, 0, 0, 20}, {{"Cast", "", Category::Elementwise, 80, 1, Category::Elementwise}});
    addRecordedRank(trace, 1, {80, 0, 0, 45}, {{"Cast", "aten::mm", Category::Matmul, 80, 1, Category::Elementwise}});
    Recording withHost = *trace.profiles[0].recording;
    withHost.devices[0].edgeNs = 25e6;
    withHost.devices[0].idleNs = {45e6};
    trace.profiles[0].recording = std::make_shared<Recording>(withHost);
    const Comparison comparison = compare(table, trace);
    CHECK(comparison.speedup.overall.value() == Approx(1));
    CHECK(comparison.time->breakdowns.at(0).changes().at(0).deltaMs() == Approx(0).margin(1e-9));
    CHECK(changesIn(comparison.time->work->categories) == Changes{{"elementwise", 0}});
}

TEST_CASE("A step's time names the rank that the others wait for")
{
    const auto stragglerAmong = [](const std::vector<std::pair<double, double>>& collectives) {
        Run run;
        for (const auto& [ms, launches] : collectives)
            addRecordedRank(run, 2, {100 - ms, ms}, {{"nccl", "", Category::Communication, ms, launches}});
        return findStraggler(recordedDevices(run));
    };
    const Straggler late = stragglerAmong({{40, 4}, {41, 4}, {10, 4}, {40, 4}}).value();
    CHECK(late.rank == 2);
    CHECK(late.waitMs == Approx(30));
    CHECK_FALSE(stragglerAmong({{40, 4}, {41, 4}, {40, 4}}));
    CHECK_FALSE(stragglerAmong({{40, 8}, {10, 4}}));
}

TEST_CASE("Profiles of plainly other work pass no speed gate, and tuned ones do")
{
    const auto profiled = [](Category category, double ms, double launches) {
        Run run;
        addRecordedRank(run, 6, {.computeNs = ms, .idleNs = 1}, {{"kernel", "", category, ms, launches, category}});
        return run;
    };
    const auto verdictOn = [&](const Run& candidate, std::set<std::string> waived = {}) {
        CompareOptions options;
        options.rule.checks.clear();
        options.waived = std::move(waived);
        return compare(profiled(Category::Matmul, 100, 400), candidate, options).verdict;
    };
    CHECK(verdictOn(profiled(Category::Matmul, 20, 20)) == Verdict::Pass);
    CHECK(verdictOn(profiled(Category::Matmul, 2, 400)) == Verdict::Pass);
    CHECK(verdictOn(profiled(Category::Other, 50, 400)) == Verdict::Pass);
    CHECK(verdictOn(profiled(Category::Convolution, 50, 400)) == Verdict::Inconclusive);
    CHECK(verdictOn(profiled(Category::Matmul, 1, 6)) == Verdict::Inconclusive);
    CHECK(verdictOn(profiled(Category::Matmul, 1, 6), {"matmuls_per_step"}) == Verdict::Pass);
}

TEST_CASE("A step's time is no cause where two steps lie within the baseline's spread")
{
    const auto slowdownBeside = [](double swing) {
        Run baseline = runOf("a", {});
        Run candidate = runOf("b", {});
        addRecordedRank(baseline, 6, {.computeNs = 100}, {});
        addRecordedRank(candidate, 2, {.computeNs = 110}, {});
        baseline.metrics[metric::StepTimeMs] =
            seriesOver(1, 6, [=](Step step) { return std::fmod(step, 2) == 0 ? 100 + swing : 100 - swing; });
        baseline.metrics[metric::StepTimeMs].sourceKey = FromProfile;
        return slowdownOf(baseline, candidate).id();
    };
    CHECK(slowdownBeside(1) == "slower/compute");
    CHECK(slowdownBeside(30).empty());
}

TEST_CASE("A step's time that goes to fetching batches points to the data loader")
{
    CHECK(slowdownOf(runWithTimers(400, {{"data_time", 5}}), runWithTimers(500, {{"data_time", 105}})).id()
          == "slower/data-timer");
}
