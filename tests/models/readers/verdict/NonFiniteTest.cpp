#include "tests/models/readers/verdict/Pairs.h"

#include <set>

using namespace lockstep;
using namespace lockstep::test;

namespace {

/// A log with one more field, which is `odd` from step `first` to step `last`.
std::string logWith(const std::string& field, const std::string& odd = "", int first = 0, int last = 0,
                    const std::function<std::string(int)>& rest = {})
{
    return linesOf(1, 60, [&](int step) {
        return stepLine(step, lossAt(step)) + ' ' + field + ' '
               + (first <= step && step <= last ? odd : fixed(lossAt(step) / 2)) + (rest ? rest(step) : "");
    });
}

} // namespace

TEST_CASE("Any loss or grad norm that is NaN on one side alone blocks a pass")
{
    const std::string field = GENERATE(as<std::string>{}, "val_loss", "grad_norm", "aux_loss", "Loss_G");
    INFO(field);
    const std::string broken = logWith(field, "nan", 20, 60);
    CHECK(outcomeOf(logWith(field), broken) == "fail: non-finite/candidate");
    CHECK(outcomeOf(broken, logWith(field)) == "doubt: non-finite/baseline");
    CHECK(outcomeOf(plainLog(1, 60), broken) == "doubt: non-finite/unmatched");
    CHECK(outcomeOf(logWith(field), broken, {.window = {1, 19}}) == "pass");
    CHECK(outcomeOf(broken, broken) == (field == "grad_norm" ? "doubt: non-finite/skipped" : "pass"));
}

TEST_CASE("A closing figure that is NaN blocks a pass")
{
    CHECK(outcomeOf(plainLog() + "final val_loss 2.5\n", plainLog() + "final val_loss nan\n") != "pass");
}

TEST_CASE("A run that computes NaN is not faster")
{
    const auto timed = [](const std::string& loss, const std::string& ms) {
        return linesOf(1, 40, [&](int step) {
            return "step " + std::to_string(step) + " loss " + (step > 30 ? loss : "2.5") + " step_time " + ms + "ms";
        });
    };
    const CompareOptions options{.rule = {}, .minSpeedup = 1.5};
    CHECK(outcomeOf(timed("2.4", "100"), timed("4.4", "50"), options) == "pass");
    CHECK(outcomeOf(timed("2.4", "100"), timed("9.4", "50"), options) == "doubt: far-off/diverges");
    CHECK(outcomeOf(timed("2.4", "100"), timed("nan", "50"), options) == "fail: non-finite/candidate");
}

TEST_CASE("A few steps that a loss scaler skipped are normal")
{
    const std::string healthy = logWith("grad_norm");
    const auto counting = [](int skipped) {
        return [=](int step) { return step == skipped ? " skipped 1" : " skipped 0"; };
    };
    CHECK(outcomeOf(healthy, logWith("grad_norm", "nan", 1, 4)) == "pass");
    CHECK(outcomeOf(healthy, logWith("grad_norm", "inf", 30, 30)) == "pass");
    CHECK(outcomeOf(healthy, logWith("grad_norm", "nan", 30, 30)) == "doubt: non-finite/candidate");
    CHECK(outcomeOf(healthy, "Gradient overflow. Skipping step\n" + logWith("grad_norm", "nan", 30, 30)) == "pass");
    CHECK(outcomeOf(healthy, logWith("grad_norm", "nan", 30, 30, counting(30))) == "pass");
    CHECK(outcomeOf(healthy, logWith("grad_norm", "nan", 30, 30, counting(5))) == "fail: non-finite/candidate");
    CHECK(outcomeOf(healthy, logWith("grad_norm", "inf", 1, 60)) == "fail: non-finite/candidate");
}

TEST_CASE("An average that takes in a skipped step is no fault")
{
    const auto running = [](int lastSkipped, const std::string& scale) {
        return linesOf(1, 60, [&](int step) {
            return stepLine(step, lossAt(step)) + " grad_norm " + (step >= 30 && step <= lastSkipped ? "nan" : "1.5")
                   + (step >= 30 && lastSkipped > 0 ? " (nan)" : " (1.5)") + " loss_scale " + scale;
        });
    };
    CHECK(outcomeOf(running(0, "1024"), running(30, "1024")) == "pass");
    CHECK(outcomeOf(running(0, "1024"), running(50, "1024")) != "pass");
    CHECK(outcomeOf(running(0, "1"), running(30, "1")) != "pass");

    const auto windowed = [](int last, const std::string& wrapper) {
        return "optim_wrapper = dict(type='" + wrapper + "')\n" + linesOf(1, 60, [&](int step) {
                   return "2026/01/05 08:00:00 - mmengine - INFO - Iter(train) [" + std::to_string(step)
                          + "/60]  lr: 1.0e-03  eta: 0:00:01  time: 0.1  data_time: 0.01  memory: 9  grad_norm: "
                          + (step > 20 && step <= last ? "nan" : "1.5") + "  loss: " + fixed(lossAt(step));
               });
    };
    CHECK(outcomeOf(windowed(0, "AmpOptimWrapper"), windowed(30, "AmpOptimWrapper")) == "pass");
    CHECK(outcomeOf(windowed(0, "AmpOptimWrapper"), windowed(50, "AmpOptimWrapper")) != "pass");
    CHECK(outcomeOf(windowed(0, "OptimWrapper"), windowed(30, "OptimWrapper")) != "pass");
}

TEST_CASE("A check on the grad norm leaves out skipped steps, and no others")
{
    const CompareOptions options{.metric = "grad_norm"};
    CHECK(outcomeOf(logWith("grad_norm", "nan", 1, 2), logWith("grad_norm", "nan", 1, 4), options) == "pass");
    CHECK(outcomeOf(logWith("grad_norm"), logWith("grad_norm", "inf", 30, 31), options) == "pass");
    CHECK(outcomeOf(logWith("grad_norm"), logWith("grad_norm", "nan", 30, 31), options).starts_with("fail"));
}

TEST_CASE("Trainer's NaN norms are skips where the run recovers or its scaler shows")
{
    const auto trainer = [](const std::set<int>& odd) {
        return linesOf(1, 60, [&](int step) {
            return "{'loss': " + fixed(lossAt(step)) + ", 'grad_norm': " + (odd.contains(step) ? "nan" : "1.5")
                   + ", 'learning_rate': 1e-05, 'epoch': " + fixed(step / 100.0) + '}';
        });
    };
    CHECK(outcomeOf(trainer({}), trainer({30, 31})) == "pass");
    CHECK(outcomeOf(trainer({}), trainer({60})) == "doubt: non-finite/candidate");
    CHECK(outcomeOf(trainer({}), trainer({1, 2, 30, 31})) == "pass");
    CHECK(outcomeOf(trainer({}), trainer({}) + "{'train_runtime': 6.5, 'train_loss': nan, 'epoch': 0.6}\n")
          == "doubt: non-finite/reported");
}

TEST_CASE("NaN that shows in no value blocks a pass")
{
    const std::string healthy = plainLog(1, 60);
    CHECK(outcomeOf(healthy, logWith("nan_count", "0", 1, 30)) == "doubt: non-finite/counted");
    CHECK(outcomeOf(healthy, logWith("skipped_steps", "3", 1, 60)) == "pass"); // a total
    const auto flagged = [](int last) {
        return linesOf(1, 60, [=](int step) {
            return stepLine(step, lossAt(step)) + ", overflow cond: " + (step <= last ? "True" : "False");
        });
    };
    CHECK(outcomeOf(healthy, flagged(5)) == "pass");
    CHECK(outcomeOf(healthy, flagged(60)) == "doubt: non-finite/skipped");
    CHECK(outcomeOf(flagged(60), healthy) == "doubt: non-finite/skipped");

    const auto saying = [](const std::string& words) { return plainLog(1, 30) + words + '\n' + plainLog(31, 60); };
    CHECK(outcomeOf(healthy, saying("Warning: loss is NaN, batch dropped")) == "doubt: non-finite/reported");
    CHECK(outcomeOf(healthy, saying("NaN loss detected"), {.window = {1, 30}}) == "pass");
    CHECK(outcomeOf(healthy, saying("loss is NaN on rank 1 at step 31, dropped")) != "pass");
    CHECK(outcomeOf(healthy, "ppl: 20.5, loss: 3.02\n" + healthy + "ppl: 9.5, loss: nan\n") != "pass");
    CHECK(outcomeOf(healthy, saying("Will stop if loss is NaN")) == "pass");

    const auto records = [](int lastNorm) {
        return linesOf(1, 60, [=](int step) {
            return R"({"step": )" + std::to_string(step) + R"(, "loss": )" + fixed(lossAt(step)) + R"(, "grad_norm": )"
                   + (step <= lastNorm ? "1.5}" : "null}");
        });
    };
    CHECK(outcomeOf(records(60), records(40), {}, ".jsonl") == "doubt: non-finite/missing-norm");
    CHECK(outcomeOf(records(60), records(0), {}, ".jsonl") == "pass");
}

TEST_CASE("Skipped steps, which have no loss, are no hole")
{
    const auto skipping = [](const std::function<bool(int)>& skips) {
        return linesOf(1, 60, [&](int step) {
            return " iteration " + std::to_string(step)
                   + "/ 60 | elapsed time per iteration (ms): 10.0 | learning rate: 1.0E-04 |"
                   + (skips(step) ? "" : " lm loss: " + fixed(lossAt(step)) + " |")
                   + " number of skipped iterations: " + (skips(step) ? "1 |" : "0 |");
        });
    };
    const std::string one = skipping([](int step) { return step <= 3 || step == 20; });
    const std::string other = skipping([](int step) { return step <= 6 || step == 40; });
    CHECK(outcomeOf(one, other) == "pass");
    CHECK(outcomeOf(other, one) == "pass");
    CHECK(outcomeOf(other, one, {.window = {1, 60}}) == "pass");
    CHECK(outcomeOf(one, skipping([](int step) { return step > 25 && step < 50; }))
          == "doubt: incomplete/candidate-gap");
}

TEST_CASE("NaN that only pads a table is no fault")
{
    const auto table = [](const std::string& padding) {
        return "step,loss,val_loss\n" + linesOf(1, 45, [&](int step) {
                   return std::to_string(step) + ',' + fixed(lossAt(step)) + ',' + (step % 10 == 0 ? "2.5" : padding);
               });
    };
    CHECK(outcomeOf(table(""), table("nan"), {}, ".csv") == "pass");
    // While it is followed, its first rows must not fail it for good.
    CHECK(
        outcomeOf(table(""), "step,loss,val_loss\n1," + fixed(lossAt(1)) + ",nan\n", {}, ".csv").starts_with("doubt"));
}

TEST_CASE("A NaN counts in an attempt that was replaced, on any rank")
{
    const std::string resumed = plainLog(1, 20) + "step 21 loss nan\nstep 22 loss nan\n" + plainLog(15, 40);
    CHECK(outcomeOf(plainLog(), resumed) == "doubt: non-finite/candidate-attempt");
    CHECK(outcomeOf(resumed, plainLog()) == "doubt: non-finite/baseline-attempt");
    const std::string clean = plainLog(1, 22) + plainLog(15, 40);
    CHECK(outcomeOf(plainLog(), clean) == "pass");
    CHECK(outcomeOf(runFrom("a.log", plainLog()), runInFolder({{"workerlog.0", clean}, {"workerlog.1", resumed}}))
          == "doubt: non-finite/candidate-attempt");
}

TEST_CASE("An evaluation loss that stays away or is NaN under another name blocks a pass")
{
    const auto records = [](const std::string& name, int every, int lastGood = 60, const std::string& odd = "null") {
        return linesOf(1, 60, [&](int step) {
            const std::string value = step <= lastGood ? fixed(lossAt(step)) : odd;
            return R"({"step": )" + std::to_string(step) + R"(, "loss": )" + fixed(lossAt(step))
                   + (step % every == 0 ? ", \"" + name + "\": " + value : "") + '}';
        });
    };
    const auto outcome = [](const std::string& a, const std::string& b) { return outcomeOf(a, b, {}, ".jsonl"); };
    const std::string healthy = records("val_loss", 5);
    CHECK(outcome(healthy, records("val_loss", 5, 50)) == "doubt: non-finite/missing-norm");
    CHECK(outcome(healthy, records("val_loss", 10, 30)) == "doubt: non-finite/missing-norm");
    CHECK(outcome(healthy, records("val_loss", 25)) == "pass");
    CHECK(outcome(healthy, records("val_loss", 35)) == "pass");
    CHECK(outcome(healthy, records("val_loss", 5, 0)) == "doubt: non-finite/missing-norm");
    for (const char* name : {"metrics/eval/LanguageCrossEntropy", "val_ppl"})
        CHECK(outcome(records(name, 5), records(name, 5, 30, "NaN")) == "fail: non-finite/candidate");
    CHECK(outcome(records("val_ppl", 5), records("val_ppl", 5, 55, "Infinity")) == "doubt: non-finite/candidate");

    const auto closing = [](const std::string& loss) {
        return plainLog() + " * Acc@1 0.1 Acc@5 0.5 loss " + loss + '\n';
    };
    CHECK(outcomeOf(closing("2.5"), closing("nan")) == "doubt: non-finite/reported");
}

TEST_CASE("A grad norm that is 0 for good on one side is no pass, though the losses agree")
{
    const auto zeroFrom = [](int first, int last = 40) {
        return linesOf(1, 40, [=](int step) {
            return stepLine(step, lossAt(step)) + " grad_norm " + fixed(step >= first && step <= last ? 0 : 1.5);
        });
    };
    const std::string sound = zeroFrom(99);
    CHECK(outcomeOf(sound, zeroFrom(1)) == "doubt: non-finite/zero-norm");
    CHECK(outcomeOf(sound, zeroFrom(21)) == "doubt: non-finite/zero-norm");
    CHECK(outcomeOf(zeroFrom(1), sound) == "doubt: non-finite/zero-norm");
    CHECK(outcomeOf(sound, zeroFrom(39)) == "pass");
    CHECK(outcomeOf(zeroFrom(1), zeroFrom(1)) == "pass");
    CHECK(outcomeOf(sound, "  clip_grad ........ 0.0\n" + zeroFrom(1)) == "pass");
}

TEST_CASE("NaN blocks a pass as Lightning, Keras, verl and Paddle print it")
{
    for (const std::string line : {"WARN: rank 1 grad_norm is not finite: nan", "op=matmul, numel=64, num_nan=64",
                                   "Batch 7: Invalid loss, terminating training", "loss tensor(nan, device='npu:1')"}) {
        CAPTURE(line);
        CHECK(outcomeOf(plainLog(), plainLog(1, 20) + line + '\n' + plainLog(21)) == "doubt: non-finite/reported");
    }
    CHECK(outcomeOf(plainLog(), "op=matmul, numel=64, num_nan=0\n" + plainLog()) == "pass");

    const auto validated = [](const char* last) {
        return linesOf(1, 40, [=](int step) {
            return stepLine(step, lossAt(step)) + ", val_loss=" + (step > 30 ? last : "2.310") + ", v_num=0";
        });
    };
    for (const char* last : {"nan.0", "inf.0"})
        CHECK(outcomeOf(validated("2.310"), validated(last)) == "fail: non-finite/candidate");
}

TEST_CASE("A mean that is NaN blocks a pass, though every logged step is finite")
{
    const auto epochs = [](const std::string& second) {
        return plainLog(1, 20) + "Epoch 1 completed. Average loss: 4.5000\n" + plainLog(21)
               + "Epoch 2 completed. Average loss: " + second + '\n';
    };
    CHECK(outcomeOf(epochs("3.2000"), epochs("nan")) != "pass");
    CHECK(outcomeOf(epochs("3.2000"), epochs("3.2001")) == "pass");

    const auto state = [](const std::string& mean) {
        return R"({"global_step": 20, "max_steps": 20, "log_history": [)"
               + linesOf(1, 20,
                         [](int step) {
                             return R"({"step": )" + std::to_string(step) + R"(, "loss": )" + fixed(lossAt(step))
                                    + "},";
                         })
               + R"({"step": 20, "train_runtime": 9.5, "train_loss": )" + mean + "}]}";
    };
    CHECK(outcomeOf(state("4.5"), state("NaN"), {}, ".json") == "doubt: non-finite/reported");
    CHECK(outcomeOf(state("4.5"), state("4.501"), {}, ".json") == "pass");
}
