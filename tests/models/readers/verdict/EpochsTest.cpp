#include "models/run/Epochs.h"

#include "tests/models/readers/verdict/Pairs.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

/// Four epochs with a record every `interval` steps.
std::string epochsOfLength(int length, int interval, const std::string& stepTime = "0.200")
{
    std::ostringstream text;
    for (int epoch = 1; epoch <= 4; ++epoch) {
        for (int batch = interval; batch <= length; batch += interval) {
            text << "epoch [" << epoch << "/4] batch [" << batch << '/' << length << "] step_time " << stepTime
                 << "s loss " << fixed(lossAt((epoch - 1) * length + batch)) << '\n';
        }
    }
    return text.str();
}

std::string barsOfLength(int length, int stepMs)
{
    return linesOf(1, 20, [=](int epoch) {
        std::ostringstream text;
        text << "Epoch " << epoch << "/20\n"
             << length << '/' << length << " - 9s - " << stepMs << "ms/step - loss: " << fixed(lossAt(epoch));
        return text.str();
    });
}

std::string printedEpochs(int interval = 10)
{
    return linesOf(1, 300 / interval, [=](int record) {
        return "{'loss': " + fixed(lossAt(record * interval))
               + ", 'learning_rate': 1e-05, 'epoch': " + fixed(record * interval / 130.0, 2) + '}';
    });
}

std::string stateWithEpochs()
{
    std::ostringstream text;
    text << R"({"global_step": 300, "max_steps": 300, "log_history": [)";
    for (int step = 10; step <= 300; step += 10) {
        text << (step > 10 ? "," : "") << R"({"step": )" << step << R"(, "epoch": )" << fixed(step / 130.0, 9)
             << R"(, "learning_rate": 1e-05, "loss": )" << fixed(lossAt(step)) << '}';
    }
    return text.str() + "]}";
}

} // namespace

TEST_CASE("Epochs with another number of steps are other work, and their step times give no speedup")
{
    for (const auto& [before, after] : {std::pair(epochsOfLength(50, 20), epochsOfLength(200, 20, "0.100")),
                                        std::pair(barsOfLength(400, 30), barsOfLength(100, 90))}) {
        const Comparison result = compare(runFrom("a.log", before), runFrom("b.log", after), {});
        REQUIRE(result.reasons.size() == 1);
        CHECK(result.reasons.front().message.id() == "config-mismatch/work");
        CHECK(!result.speedup.overall);
    }
    // One of them drops its last batch.
    CHECK(!haveUnlikeEpochs(runFrom("a.log", barsOfLength(12, 30)), runFrom("b.log", barsOfLength(13, 30))));
}

TEST_CASE("A counter that stands still tells the step beside its epoch")
{
    const Run run = runFrom("a.log", epochsOfLength(24, 20));
    CHECK(run.series(metric::Loss)->steps.toVector() == std::vector<Step>{20, 44, 68, 92});
}

TEST_CASE("Epochs are not held against steps")
{
    const Run state = runFrom("trainer_state.json", stateWithEpochs());
    const Run printed = runFrom("a.log", printedEpochs());
    CHECK(outcomeOf(printed, state) == "doubt: few-shared-steps/epochs");
    const auto placed = inStepsOf(printed, state);
    REQUIRE(placed);
    CHECK(pointsOf(placed.value_or(Run())) == pointsOf(state));
    CHECK(!inStepsOf(runFrom("a.log", printedEpochs(20)), state));
    CHECK(pointsOf(runInFolder({{"train.log", printedEpochs()}, {"trainer_state.json", stateWithEpochs()}}))
          == pointsOf(state));

    const std::string epochs =
        linesOf(1, 40, [](int epoch) { return "epoch " + std::to_string(epoch) + " loss " + fixed(lossAt(epoch)); });
    CHECK(outcomeOf(epochs, plainLog(1, 4000, 2)) == "doubt: few-shared-steps/epochs");
    // These steps are epochs under another name.
    CHECK(!countOtherwise(runFrom("a.log", epochs), runFrom("b.log", plainLog(1, 40))));
}

TEST_CASE("A launch of one epoch is replaced by the next")
{
    const auto launch = [](int epochs, double factor) {
        return linesOf(1, epochs, [=](int epoch) {
            return "epoch=" + std::to_string(epoch) + " train_loss=" + fixed(factor * lossAt(epoch));
        });
    };
    const Run run = runFrom("a.log", launch(1, 3) + launch(3, 2) + launch(3, 1));
    CHECK(pointsOf(run) == pointsOf(runFrom("b.log", launch(3, 1))));
    CHECK(run.replaced.size() == 2);
}

TEST_CASE("A counter that has run on across epochs falls only with a new launch")
{
    const auto launch = [](double factor) {
        return linesOf(1, 40, [=](int step) {
            const std::string end = "\nEpoch " + std::to_string(step / 10) + " completed";
            return stepLine(step, factor * lossAt(step)) + (step % 10 == 0 ? end : "");
        });
    };
    CHECK(pointsOf(runFrom("a.log", launch(2) + launch(1))) == pointsOf(runFrom("b.log", plainLog())));
}

TEST_CASE("A global batch is read from a sentence and from the records")
{
    CHECK(outcomeOf("INFO - Global batch size: 16 (8 x 2)\n" + plainLog(),
                    "INFO - Global batch size: 64 (8 x 8)\n" + plainLog(1, 40, 0.9))
          == "doubt: config-mismatch/work");
    const Run run = runFrom(
        "a.log", linesOf(1, 9, [](int step) { return stepLine(step, lossAt(step)) + " | Global batch size: 48"; }));
    CHECK(run.config.number(setting::GlobalBatch) == 48);
}

TEST_CASE("An interval's time that creeps up is no total, and a bare counter is no record")
{
    const std::string records = linesOf(0, 20, [](int i) {
        return "step " + std::to_string(i * 100) + "/2000 elapsed " + fixed(i == 0 ? 0.5 : 30 + 0.1 * std::min(i, 4), 1)
               + 's';
    });
    const Run run = runFrom("a.log", records + "merging: step 0/90000\nmerging: step 5000/90000\n");
    REQUIRE(run.series(metric::StepTimeMs));
    CHECK(std::round(run.series(metric::StepTimeMs)->values.back()) == 304);
    CHECK(run.plannedLastStep <= 2000);
}

TEST_CASE("Times are read from an epoch's column and from lines of their own, and whole seconds are in doubt")
{
    const Run table = runFrom("a.csv", "epoch,loss,epoch_time_seconds\n1,3.5,8.5\n2,3.1,7.5\n3,2.9,7.25\n");
    CHECK(pointsOf(table, metric::StepTimeMs) == Points{{1, 8500}, {2, 7500}, {3, 7250}});

    // Now and then no warning comes between a record and the next timer.
    const Run glued = runFrom("a.log", linesOf(1, 60, [](int step) {
                                  return stepLine(step, lossAt(step)) + (step % 20 == 0 ? " || " : " || some warning\n")
                                         + "timer: 0.250 sec.";
                              }));
    CHECK(pointsOf(glued, metric::StepTimeMs).size() > 50);

    const Run coarse =
        runFrom("a.log", linesOf(1, 20, [](int step) { return stepLine(step, lossAt(step)) + " - 2s/step"; }));
    CHECK(hasFinding(coarse, "guess/time-coarse"));
}

TEST_CASE("A worker's process id is no metric")
{
    const Run run =
        runFrom("a.log", linesOf(1, 9, [](int step) { return "(trainer pid=412) " + stepLine(step, lossAt(step)); }));
    CHECK(run.metrics.size() == 1);
}
