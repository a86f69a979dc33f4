#include "tests/models/readers/formats/text/Texts.h"

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE("a log that starts in a later epoch is placed the same with or without the next epoch")
{
    const std::string text = "Epoch [4][10/50] loss 2.5\nEpoch [4][20/50] loss 2.25\n";
    CHECK(stepsOf(readLog(text)) == Numbers{160, 170});
    CHECK(hasFinding(readLog(text), "later-epoch/placed"));
    CHECK(stepsOf(readLog(text + "Epoch [5][10/50] loss 2.0\n")) == Numbers{160, 170, 210});
}

TEST_CASE("a later epoch that can't be placed is said, unless the counter is shown to be the run's")
{
    CHECK(hasFinding(readLog("epoch 4 batch 10 loss 2.5\nepoch 4 batch 20 loss 2.25\n"), "later-epoch/unplaced"));

    const std::string text = "epoch 4 step 310/900 loss 2.5\nepoch 4 step 320/900 loss 2.25\n";
    CHECK(stepsOf(readLog(text)) == Numbers{310, 320});
    CHECK(hasFinding(readLog(text), "later-epoch/as-logged"));

    const Run run = readLog(text + "epoch 5 step 330/900 loss 2.0\n");
    CHECK(stepsOf(run) == Numbers{310, 320, 330});
    CHECK_FALSE(hasFinding(run, "later-epoch/as-logged"));
}

TEST_CASE("an epoch's length is said when it was assumed")
{
    const auto logWith = [](const std::string& total) {
        return readLog("epoch 1 step 10" + total + " loss 2.5\nepoch 1 step 20" + total + " loss 2.25\nepoch 2 step 10"
                       + total + " loss 2.0\n");
    };
    CHECK(hasFinding(logWith(""), "epoch-length"));
    CHECK_FALSE(hasFinding(logWith("/25"), "epoch-length"));
}

TEST_CASE("a log that stops after the first of several epochs was planned to go on")
{
    CHECK(readLog("Epoch [1/5][10/20] loss 2.5\nEpoch [1/5][20/20] loss 2.25\n").plannedLastStep == 100);
}

TEST_CASE("a few names in common with a framework don't give a log its step origin")
{
    const Run run = readLog("iter: 10/90, iter_time: 0.5s, data_time: 0.1s, total_loss: 7.5\n"
                            "iter: 20/90, iter_time: 0.5s, data_time: 0.1s, total_loss: 6.5\n");
    CHECK(run.format == "text");
    CHECK_FALSE(run.stepOrigin);
}

TEST_CASE("a shorter pass after the last epoch is not training")
{
    const auto bar = [](const std::string& counter, const std::string& loss) {
        return counter + " [======] - 1s 20ms/step - loss: " + loss + "\n";
    };
    const Run run = readLog("Epoch 1/2\n" + bar("1/80", "2.5") + bar("80/80", "2.25") + "Epoch 2/2\n"
                            + bar("1/80", "2.0") + bar("80/80", "1.75") + bar("12/12", "0.5"));
    CHECK(valuesOf(run) == Numbers{2.5, 2.25, 2, 1.75});
    CHECK(hasFinding(run, "guess/passes"));
}

TEST_CASE("an evaluation's result wins over its batches, and a batch alone is said")
{
    const auto logWith = [](const std::string& result) {
        const std::string batches = "val [1/2] loss 7.5\nval [2/2] loss 6.5\n";
        return readLog("step 1 loss 2.5\n" + batches + result + "step 2 loss 2.25\n" + batches + result);
    };
    CHECK(hasFinding(logWith(""), "guess/eval-batch"));
    CHECK(valuesOf(logWith("validation loss: 7.0\n"), metric::EvalLoss) == Numbers{7, 7});
    CHECK_FALSE(hasFinding(logWith("validation loss: 7.0\n"), "guess/eval-batch"));
}

TEST_CASE("a counter that rises by a batch size is said to count samples")
{
    CHECK(hasFinding(readLog("[0/9000] loss 2.5\n[320/9000] loss 2.25\n"), "guess/samples"));
    CHECK_FALSE(hasFinding(readLog("[0/9000] loss 2.5\n[400/9000] loss 2.25\n"), "guess/samples"));
}

TEST_CASE("a second step that carries the first is told by its timestamps")
{
    const auto logWith = [](const std::string& secondTime) {
        const auto line = [](const std::string& clock, const std::string& step, const std::string& time) {
            return " [2031-03-04 " + clock + "] iteration " + step + "/ 2 | elapsed time per iteration (ms): " + time
                   + " | learning rate: 1.0E-04 | lm loss: 9.5E+00 | number of skipped iterations: 0 |\n";
        };
        return readLog(line("10:00:05.250000", "1", "7000.0") + line("10:00:06.250000", "2", secondTime));
    };
    CHECK(hasFinding(logWith("4001.5"), "carried-first-step"));
    CHECK_FALSE(hasFinding(logWith("1001.5"), "carried-first-step"));
}

TEST_CASE("launches that did different work are noticed only if both keep steps")
{
    const auto launch = [](int layers, int firstStep) {
        return "using world size: 2\n  num_layers ........ " + std::to_string(layers)
               + "\n  hidden_size ........ 96\n  seq_length ........ 32\n" + megatronLine(firstStep, "lm loss: 4.5 | ")
               + megatronLine(firstStep + 1, "lm loss: 4.25 | ");
    };
    for (const int seam : {2, 3}) {
        const Run run = readLog(launch(6, 1) + launch(3, seam));
        const auto found = std::ranges::find(run.findings, "config-conflict", &Finding::code);
        REQUIRE(found != run.findings.end());
        CHECK(found->severity == Severity::Warning);
        CHECK(found->step == seam);
        CHECK(std::get<std::string>(found->message.arguments().at("key")) == "layers");
        CHECK(std::get<std::string>(found->message.arguments().at("before")) == "6");
    }
    CHECK_FALSE(hasFinding(readLog(launch(6, 1) + launch(6, 3)), "config-conflict/launches"));
    CHECK_FALSE(hasFinding(readLog(launch(6, 1) + launch(3, 1)), "config-conflict/launches"));
    CHECK_FALSE(hasFinding(readLog(launch(6, 1) + launch(3, 3) + launch(6, 3)), "config-conflict/launches"));
}

TEST_CASE("a bar that is cut before its new loss doesn't repeat the old one")
{
    const auto bar = [](int step, const std::string& loss) {
        return " 10%|#   | " + std::to_string(step) + "/40 [00:03<00:30, 1.25it/s, loss=" + loss + "]\r";
    };
    const std::string text = bar(1, "3.5") + bar(2, "3.5") + bar(2, "3.25") + bar(3, "3.25");
    CHECK(valuesOf(readLog(text)) == Numbers{3.5, 3.25});
    CHECK(valuesOf(readLog(text + bar(3, "3.25"))) == Numbers{3.5, 3.25, 3.25});
    CHECK(valuesOf(readLog(bar(1, "3.5") + bar(2, "3.25") + bar(3, "3.25"))) == Numbers{3.5, 3.25, 3.25});
}

TEST_CASE("the time from end to end is the step's, and not the time of its training part")
{
    const Run run = readLog("step 1 loss 2.5 | E2E latency=4.5s | Training time=1.5s\n"
                            "step 2 loss 2.25 | E2E latency=4.25s | Training time=1.25s\n");
    CHECK(valuesOf(run, metric::StepTimeMs) == Numbers{4500, 4250});
}
