#include "models/analysis/Coverage.h"
#include "tests/models/readers/formats/events/MadeUpEvents.h"
#include "tests/models/readers/verdict/Pairs.h"

#include <cmath>

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE("Megatron's first step counts once against a log with another interval")
{
    const auto logEvery = [](int interval) {
        std::string text;
        double sum = 0;
        for (int step = 1; step <= 200; ++step) {
            sum += step == 1 ? 20 : lossAt(step);
            if (step > 1 && step % interval != 0)
                continue;
            text += " iteration " + std::to_string(step)
                    + "/ 200 | elapsed time per iteration (ms): 5.0 | "
                      "learning rate: 1.0E-05 | lm loss: "
                    + fixed(step == 1 ? sum : sum / interval) + " |\n";
            sum = step % interval == 0 ? 0 : sum;
        }
        return runFrom("a.log", text);
    };
    const Run every = logEvery(GENERATE(1, 5, 10));
    const Run tenth = logEvery(10);
    const Aligned aligned = MetricPair::of(every, tenth, metric::Loss, {}).aligned;
    REQUIRE(aligned.steps[1] == 10);
    CHECK(std::abs(aligned.delta(1)) < 1e-4);
}

TEST_CASE("DeepSpeed's samples become steps")
{
    const auto stepsOf = [](const std::vector<int>& counts) {
        std::string bytes;
        for (const int samples : counts)
            bytes +=
                events::scalar(samples, "Train/Samples/train_loss", 2) + events::scalar(samples, "Train/Samples/lr", 1);
        const Run run = runFrom("events.out.tfevents.1", bytes);
        CHECK(hasFinding(run, "assumed-step/samples"));
        return run.series(metric::Loss)->steps.toVector();
    };
    CHECK(stepsOf({8, 16, 32}) == std::vector<Step>{1, 2, 3});
    CHECK(stepsOf({0, 8, 16}) == std::vector<Step>{1, 2, 3});
    CHECK(stepsOf({808, 816}) == std::vector<Step>{101, 102});
}

TEST_CASE("Curves against samples or tokens are no restarts")
{
    std::string bytes;
    for (int step = 1; step <= 3; ++step) {
        bytes += events::scalar(16 * step, "steps-vs-samples/y=steps,x=samples", 1)
                 + events::scalar(900 * step, "steps-vs-tokens/y=steps,x=tokens", 1)
                 + events::scalar(step, "lm loss", 2);
    }
    CHECK(runFrom("events.out.tfevents.1", bytes).replaced.empty());
}

TEST_CASE("A validation's time is no step time")
{
    const bool countsEpochs = GENERATE(true, false);
    const Run run = runFrom("scalars.json", linesOf(1, 3, [&](int step) {
                                return R"({"loss": 2, "time": 0.25, "data_time": 0, "iter": 1, "step": )"
                                       + std::to_string(2 * step)
                                       + "}\n"
                                         R"({"accuracy/top1": 50, "time": 0.01, "step": )"
                                       + std::to_string(countsEpochs ? step : 2 * step) + '}';
                            }));
    CHECK(pointsOf(run, metric::StepTimeMs) == Points{{2, 250}, {4, 250}, {6, 250}});
}

TEST_CASE("A golden loss is NaN only at a step that was recorded")
{
    const auto lastStep = [](const std::string& loss, const std::string& time) {
        const auto series = [](const std::string& last) {
            return R"({"start_step": 1, "step_interval": 1, "values": {"1": 3, "2": 2, "3": )" + last + "}}";
        };
        const std::string json = R"({"lm loss": )" + series(loss) + R"(, "iteration-time": )" + series(time) + '}';
        return pointsOf(runFrom("golden.json", json)).back().first;
    };
    CHECK(lastStep(R"("nan")", R"("nan")") == 2);
    CHECK(lastStep(R"("nan")", "0.5") == 3);
    CHECK(lastStep("NaN", R"("nan")") == 3);
}

TEST_CASE("Markers go by what the frameworks print when a mode is at work")
{
    const auto markersAfter = [](const std::string& line) {
        return runFrom("a.log", line + '\n' + plainLog()).markers;
    };
    CHECK(markersAfter("INFO: Time spent in CUDA Graphs capture on rank 0: 2.5s").contains("CUDA graphs"));
    const std::string none = "I0101 pass.cc:9] FusionOp count before lowering : *****[ 0 ]*****";
    CHECK_FALSE(markersAfter(none).contains("CINN"));
    CHECK(markersAfter(none + "\nI0101 pass.cc:9] FusionOp count before lowering : *****[ 7 ]*****").contains("CINN"));
}
