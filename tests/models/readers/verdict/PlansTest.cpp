#include "tests/models/readers/verdict/Pairs.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

constexpr auto Short = "doubt: incomplete/candidate-plan";

std::string outcomeOfTwo(const Members& files)
{
    return outcomeOf(runInFolder(files), runInFolder(files));
}

/// Four epochs of ten steps.
std::string epochTable(int origin)
{
    return "epoch,step,train_loss\n" + linesOf(0, 39, [=](int index) {
               return std::to_string(origin + index / 10) + ',' + std::to_string(origin + index) + ','
                      + fixed(lossAt(index));
           });
}

std::string trainerLog()
{
    return linesOf(1, 40, [](int step) {
        return "{'loss': " + fixed(lossAt(step)) + ", 'learning_rate': 0.001, 'epoch': " + fixed(step / 50.0, 2) + '}';
    });
}

std::string bar(int last, int total)
{
    return linesOf(0, last, [=](int step) {
        return ' ' + std::to_string(100 * step / total) + "%|##  | " + std::to_string(step) + '/'
               + std::to_string(total) + " [00:10<00:20,  2.00it/s]";
    });
}

} // namespace

TEST_CASE("A planned exit has many wordings")
{
    const std::string log = plannedLog(1, 20, 900);
    for (const std::string exit :
         {"No improvement in 4 evaluations, stopping.", "Patience exhausted. Ending training", "Reached max_steps",
          "INFO: Maximum number of steps reached, stopping training", "Target loss reached; stopping",
          "early stop because the score stalled", "the monitored metric did not improve in the last 2 records.",
          "连续4轮没有提升，提前结束训练", "[INFO] 触发早停机制", "达到最大步数，停止训练",
          R"(:::MLLOG {"key": "run_stop", "value": null, "metadata": {"status": "success"}})"}) {
        INFO(exit);
        CHECK(outcomeOf(log + exit + '\n', log + exit + '\n') == "pass");
    }
    for (const std::string chatter :
         {"No improvement for 1 epoch, stopping after 4 more", "val_loss did not improve from 2.5", "早停计数: 1/5",
          "未触发早停", "验证损失未下降", "Disk quota reached, stopping.", "Not yet reached max_steps",
          R"(:::MLLOG {"key": "run_stop", "value": null, "metadata": {"status": "aborted"}})"}) {
        INFO(chatter);
        CHECK(outcomeOf(log + chatter + '\n', log + chatter + '\n') == Short);
    }
}

TEST_CASE("Planned epochs count where records have steps too")
{
    const int origin = GENERATE(0, 1);
    const auto outcomeWith = [&](const std::string& settings) {
        return outcomeOfTwo({{"metrics.csv", epochTable(origin)}, {"config.yaml", settings}});
    };
    CHECK(outcomeWith("max_epochs: 4\n") == "pass");
    CHECK(outcomeWith("max_epochs: 5\n") == Short);
    CHECK(outcomeWith("max_epochs: 9\nmax_steps: 40\n") == "pass");
    CHECK(outcomeWith("max_epochs: 9\nmax_steps: 60\n") == Short);
    CHECK(outcomeWith("max_epochs: 9\nmax_time: '00:01:00:00'\n") == "pass");
    CHECK(outcomeWith("max_epochs: 9\ncallbacks:\n- class_path: EarlyStopping\n") == "pass");
    CHECK(outcomeWith("max_epochs: 9\nlr_scheduler:\n  patience: 2\n") == Short);
}

TEST_CASE("Patience excuses no end that comes before it can run out")
{
    const std::string table =
        "epoch,train_loss\n" + linesOf(1, 30, [](int at) { return std::to_string(at) + ',' + fixed(lossAt(at)); });
    CHECK(outcomeOfTwo({{"results.csv", table}, {"args.yaml", "epochs: 90\npatience: 50\n"}}) == Short);
    CHECK(outcomeOfTwo({{"results.csv", table}, {"args.yaml", "epochs: 90\npatience: 20\n"}}) == "pass");
}

TEST_CASE("The plan may be in the error stream's bar, or in a header")
{
    CHECK(outcomeOfTwo({{"job.out", trainerLog()}, {"job.err", bar(40, 150)}}) == Short);
    CHECK(outcomeOfTwo({{"job.out", trainerLog()}, {"job.err", bar(40, 40) + bar(3, 8)}}) == "pass");
    CHECK(outcomeOfTwo({{"train.log", "  Num Epochs = 2\n" + trainerLog()}}) == Short);
    CHECK(outcomeOfTwo({{"train.log", "  Num Epochs = 1\n" + trainerLog()}}) == "pass");
    for (const char* header : {"num_training_steps: 90\n", "总步数：90\n"})
        CHECK(outcomeOfTwo({{"train.log", header + plainLog()}}) == Short);
}

TEST_CASE("A launch script may override the plan as key=value")
{
    const auto outcomeWith = [](const std::string& script) {
        return outcomeOfTwo({{"train.log", plainLog()}, {"config.yaml", "max_steps: 90\n"}, {"run.sh", script}});
    };
    CHECK(outcomeWith("python fit.py \\\n  ++max_steps=40\n") == "pass");
    CHECK(outcomeWith("python fit.py seed=1\necho max_steps=40\n") == Short);
}

TEST_CASE("The plans of llm.c, Composer and fairseq are read, and so are the last words of launchers")
{
    const auto outcomeWith = [](const std::string& head, const std::string& tail = {}) {
        const std::string log =
            head + '\n'
            + linesOf(1, 40, [](int step) { return "step " + std::to_string(step) + " loss " + fixed(lossAt(step)); })
            + tail + '\n';
        return outcomeOf(log, log);
    };
    for (const std::string plan : {"| num_iterations   | 900   |", "max_duration: 900ba", "max_update: 900"}) {
        INFO(plan);
        CHECK(outcomeWith(plan) == Short);
    }
    for (const std::string plan : {"max_duration: 40ba", "max_duration: 900sp", "max_update: 0", "num_iterations: 2",
                                   "max_update: 900\nmax_epoch: 2"}) {
        INFO(plan);
        CHECK(outcomeWith(plan) == "pass");
    }
    for (const std::string end : {"wandb: ERROR Run x1 errored:", "Trial T_1 errored after 4 iterations at noon",
                                  "client_loop: send disconnect: Broken pipe"}) {
        INFO(end);
        CHECK(outcomeWith("", end).find("crash") != std::string::npos);
    }
    CHECK(outcomeWith("", "wandb: ERROR Error while calling W&B API") == "pass");
}

TEST_CASE("A plan may be in tokens, samples or epochs, or be called just steps")
{
    const auto outcome = [](const std::string& plan) {
        const std::string log = linesOf(1, 40, [](int step) {
            return "epoch " + std::to_string((step + 19) / 20) + ' ' + stepLine(step, lossAt(step));
        });
        const Run run =
            runInFolder({{"train.log", log}, {"config.yaml", "global_train_batch_size: 8\nmax_seq_len: 100\n" + plan}});
        return outcomeOf(run, run, {.waived = {"copied-run"}});
    };
    for (const char* plan : {"max_duration: 5ep", "max_duration: 800sp", "max_duration: 8e4tok", "steps: 100"})
        CHECK(outcome(plan) == "doubt: incomplete/candidate-plan");
    for (const char* plan : {"max_duration: 2ep", "max_duration: 320sp", "max_duration: 32000tok", "steps: 40"})
        CHECK(outcome(plan) == "pass");
}

TEST_CASE("Two runs that stop inside their last epoch stop short")
{
    const bool isWhole = GENERATE(true, false);
    const auto outcome = [=](int last) {
        const std::string log = "num_epochs: 3\n" + linesOf(1, last, [=](int step) {
                                    return "epoch "
                                           + (isWhole ? std::to_string((step + 99) / 100) : fixed(step / 100.0, 2))
                                           + ' ' + stepLine(step, lossAt(step));
                                });
        return outcomeOf(log, log);
    };
    CHECK(outcome(280) == "doubt: incomplete/candidate-plan");
    CHECK(outcome(297) == "pass");
    CHECK(outcome(300) == "pass");
}

TEST_CASE("A bar in the error stream must come to its end")
{
    const auto outcome = [](int last) {
        const std::string bar = linesOf(1, last, [](int step) {
            return " 50%|#####     | " + std::to_string(step) + "/100 [00:10<00:10,  1.00it/s]";
        });
        const Run run = runInFolder({{"job.out", plainLog(1, last)}, {"job.err", bar}});
        return outcomeOf(run, run, {.waived = {"copied-run"}});
    };
    CHECK(outcome(95) == "doubt: incomplete/candidate-plan");
    CHECK(outcome(100) == "pass");
}

TEST_CASE("Two logs that are cut in mid-line, or have one step, show no end")
{
    const std::string log =
        linesOf(1, 40, [](int step) { return stepLine(step, lossAt(step)) + " norm 1.250 lr 0.00125"; });
    for (const std::string end : {"step 41 loss 2.9", "step 41 loss 2.98039 no", "step 41 lo"}) {
        CAPTURE(end);
        CHECK(outcomeOf(log + end, log + end) == "doubt: incomplete/candidate-damaged");
    }
    for (const std::string end : {"step 41 loss 2.98039 norm 1.250 lr 0.0", "Done in 12 s"}) {
        CAPTURE(end);
        CHECK(outcomeOf(log + end, log + end) == "pass");
    }
    CHECK(outcomeOf(plainLog(1, 1), plainLog(1, 1)) == "doubt: few-shared-steps/one");
    CHECK(outcomeOf(plannedLog(500, 500, 500), plannedLog(500, 500, 500)) == "pass");
}

TEST_CASE("A table's short last cell is cut only if the others are padded")
{
    const auto outcome = [](const std::string& rows) {
        return outcomeOf("step,loss\n" + rows, "step,loss\n" + rows, {}, ".csv");
    };
    CHECK(outcome("1,3.125\n2,2.875\n3,2.625\n4,2.5") == "pass");
    CHECK(outcome("1,3.125\n2,2.870\n3,2.625\n4,2.5") == "doubt: incomplete/candidate-damaged");
}

TEST_CASE("What the last record says is left is a plan")
{
    const auto stopsShort = [](const std::string& header, const std::function<std::string(int)>& tail) {
        const std::string log =
            linesOf(1, 40, [&](int step) { return stepLine(step, lossAt(step)) + " step_time 1.000s " + tail(step); });
        return hasFinding(runFrom("a.log", header + log), "incomplete");
    };
    const auto hours = [](int) { return "eta: 2:10:00"; };
    CHECK(stopsShort("", hours));
    CHECK_FALSE(stopsShort("max_steps: 40\n", hours));
    CHECK_FALSE(stopsShort("", [](int) { return "eta: 0:00:02"; }));
    CHECK(stopsShort("", [](int step) { return "progress " + fixed(step / 2.0, 1) + '%'; }));
    CHECK_FALSE(stopsShort("", [](int step) { return "progress " + fixed(step * 2.5, 1) + '%'; }));
}
