#include "tests/models/readers/verdict/Pairs.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {
std::string logWith(const std::string& main, const std::string& side, const std::function<double(int)>& sideAt)
{
    return linesOf(1, 40, [&](int step) {
        return "step " + std::to_string(step) + " | " + main + ": " + fixed(lossAt(step)) + " | " + side + ": "
               + fixed(sideAt(step));
    });
}
} // namespace

TEST_CASE("A loss beside the main one may be noisy, but not far off")
{
    const std::string side = GENERATE("disc_loss", "val_loss");
    const std::string base = logWith("train_loss", side, lossAt);
    const auto against = [&](const std::function<double(int)>& factor) {
        return outcomeOf(base, logWith("train_loss", side, [&](int step) { return factor(step) * lossAt(step); }));
    };
    CHECK(against([](int) { return 3; }) == "doubt: far-off");
    CHECK(against([](int step) { return step > 32 ? 1.3 : 1; }) == "doubt: far-off");
    CHECK(against([](int step) { return 1.03 + 0.3 * std::sin(step * 2.0); }) == "pass");
}

TEST_CASE("A closing validation loss must not be far off")
{
    const std::string base = plainLog() + "Validation loss: 2.31\n";
    CHECK(outcomeOf(base, plainLog() + "Validation loss: 9.31\n") == "doubt: far-off");
    CHECK(outcomeOf(base, plainLog() + "Validation loss: 2.4\n") == "pass");
    CHECK(outcomeOf(base, plainLog() + "val/loss: .nan\n") != "pass");
}

TEST_CASE("A GAN's losses are judged though they are not called so")
{
    const auto doubled = [](int step) { return 2 * lossAt(step); };
    CHECK(outcomeOf(logWith("G_loss", "D_real", lossAt), logWith("G_loss", "D_real", doubled)).starts_with("fail"));
}

TEST_CASE("A reward that falls fails, whatever the policy's loss does")
{
    const auto log = [](double gain, double phase) {
        return linesOf(1, 60, [=](int step) {
            return "step:" + std::to_string(step) + " - pg_loss:" + fixed(0.001 * std::sin(step * 2.0 + phase))
                   + " - rewards/mean:" + fixed(0.3 + gain * step / 60 + 0.08 * std::sin(step * 1.3 + phase));
        });
    };
    CHECK(outcomeOf(log(0.5, 0), log(0, 1)) == "fail: check-broken/windows");
    CHECK(outcomeOf(log(0.5, 0), log(0, 1), {.isMetricChosen = true}) == "fail: check-broken/reward");
    CHECK(outcomeOf(log(0, 0), log(0.5, 1)) == "doubt: far-off/windows");
    CHECK(outcomeOf(log(0.5, 0), log(0.45, 2)) == "pass");
}

TEST_CASE("A loss that drops to 0 for good is no agreement, and one that converges is")
{
    const std::string dropped = linesOf(1, 40, [](int step) { return stepLine(step, step == 1 ? 7.5 : 0); });
    CHECK(outcomeOf(dropped, dropped) == "doubt: non-finite/zero");
    const std::string converged = linesOf(1, 40, [](int step) { return stepLine(step, 7 * std::pow(0.6, step)); });
    CHECK(outcomeOf(converged, converged) == "pass");
}

TEST_CASE("A null evaluation loss in the last record alone is a sign of NaN")
{
    const auto log = [](const std::string& end) {
        return linesOf(1, 39,
                       [](int step) {
                           return R"({"step": )" + std::to_string(step) + R"(, "loss": )" + fixed(lossAt(step)) + '}';
                       })
               + R"({"step": 40, "loss": 3.0)" + end + "}\n";
    };
    const std::string base = log(R"(, "eval_loss": 3.1)");
    const std::string null = log(R"(, "eval_loss": null)");
    CHECK(outcomeOf(base, null, {}, ".jsonl") == "doubt: non-finite/missing-norm");
    CHECK(outcomeOf(base, log(""), {}, ".jsonl") == "doubt: no-metric/records");
    CHECK(outcomeOf(null, null, {}, ".jsonl") == "pass");
}

TEST_CASE("Trainer's NaN norm is a skipped step if the run recovers, and two runs that never update show nothing")
{
    const auto log = [](int first, int last) {
        return linesOf(1, 40, [=](int step) {
            return "{'loss': " + fixed(lossAt(step))
                   + ", 'grad_norm': " + (step >= first && step <= last ? "nan" : "1.5")
                   + ", 'learning_rate': 1e-05, 'epoch': " + fixed(step / 40.0, 3) + '}';
        });
    };
    CHECK(outcomeOf(log(0, 0), log(20, 20)) == "pass");
    CHECK(outcomeOf(log(0, 0), log(40, 40)) != "pass");
    CHECK(outcomeOf(log(1, 40), log(1, 40)) == "doubt: non-finite/skipped");
    const std::string skipped =
        linesOf(1, 40, [](int step) { return stepLine(step, lossAt(step)) + " skipped " + std::to_string(step); });
    CHECK(outcomeOf(skipped, skipped) == "doubt: non-finite/skipped");
}

TEST_CASE("A rule may hold each rank's memory to the margin that the baseline's file states")
{
    const auto file = [](int second, const std::string& margin = {}) {
        return R"({"lm loss": [7.5, 7.25, 7.125], "memo info": [{"rank": 0, "max allocated memory": 900}, )"
               R"({"rank": 4, "max allocated memory": )"
               + std::to_string(second) + "}]" + margin + '}';
    };
    Check check = Check::maxMemoryRatio(1.1);
    check.margin = "memo info margin";
    const auto against = [&](const std::string& baseline, const std::string& candidate) {
        return outcomeOf(baseline, candidate, {.rule = {.checks = {{.tolerance = {.rel = 0.02}}, check}}}, ".json");
    };
    const std::string wide = R"(, "memo info margin": 0.6)";
    CHECK(against(file(400), file(600)) == "pass");
    check.isOfEachRank = true;
    CHECK(against(file(400), file(600)) == "fail: check-broken/rank-memory");
    CHECK(against(file(400), file(600, wide)) == "fail: check-broken/rank-memory");
    CHECK(against(file(400, wide), file(600)) == "pass");

    const std::string ranks =
        "[Rank 0] memory (MB) | max allocated: 900.0\n[Rank 4] memory (MB) | max allocated: 600.0\n";
    const std::string megatron = "iteration 1/ 1 | elapsed time per iteration (ms): 9.0 | learning rate: 1.0E-05 | "
                                 "lm loss: 7.5E+00 |\n";
    CHECK(runFrom("a.log", megatron + ranks).allocatedMibByRank == std::map<int, double>{{0, 900}, {4, 600}});
}

TEST_CASE("An accuracy may be noisy, near zero or in percent, but not far off")
{
    const std::string name = GENERATE("val_acc", "top1", "metrics/mAP50");
    const auto log = [&](double last, double noise = 0) {
        return logWith("loss", name, [=](int step) { return last * step / 40 + noise * std::sin(step * 2.0); });
    };
    CHECK(outcomeOf(log(0.9), log(0.3)) == "doubt: far-off");
    CHECK(outcomeOf(log(90), log(0.1)) == "doubt: far-off");
    CHECK(outcomeOf(log(0.9), log(0.88, 0.1)) == "pass");
    CHECK(outcomeOf(log(0.01), log(0.03)) == "pass");
    CHECK(outcomeOf(log(0.9), log(90)) == "pass");
}

TEST_CASE("A policy's loss alone shows agreement only if the runs share its noise")
{
    const auto log = [](double phase) {
        return linesOf(1, 60, [=](int step) { return stepLine(step, 0.002 * std::sin(step * 2.0 + phase)); });
    };
    CHECK(outcomeOf(log(0), log(1)) == "doubt: small-loss/noise");
    CHECK(outcomeOf(log(0), log(0.02)) == "pass");
}

TEST_CASE("No curve may turn NaN for good in one run alone, whatever it is called")
{
    const std::string name = GENERATE("|g|:", "||g||=", "entropy:", "weight_norm");
    const auto log = [&](int turns) {
        return linesOf(1, 40, [&](int step) {
            return stepLine(step, lossAt(step)) + ' ' + name + (step < turns ? " 1.25" : " nan");
        });
    };
    CHECK(outcomeOf(log(99), log(99)) == "pass");
    CHECK(outcomeOf(log(99), log(20)).find("non-finite") != std::string::npos);
}

TEST_CASE("What a rank holds between steps counts as its memory too")
{
    const std::string base =
        R"({"lm loss": [7.5, 7.25], "memo info": [{"rank": 0, "allocated memory": 500, "max allocated memory": 900}]})";
    const auto against = [&](const std::string& resting) {
        std::string log =
            "iteration 1/ 2 | elapsed time per iteration (ms): 9.0 | learning rate: 1.0E-05 | lm loss: 7.5E+00 |\n";
        log += "[Rank 0] (after 1 iterations) memory (MB) | allocated: " + resting + " | max allocated: 900.0\n";
        log += "iteration 2/ 2 | elapsed time per iteration (ms): 9.0 | learning rate: 1.0E-05 | lm loss: 7.25E+00 |\n";
        Check check = Check::maxMemoryRatio(1.1);
        check.isOfEachRank = true;
        return outcomeOf(runFrom("a.json", base), runFrom("b.log", log),
                         {.rule = {.checks = {{.tolerance = {.rel = 0.02}}, check}}});
    };
    CHECK(against("520.5") == "pass");
    CHECK(against("700.5") == "fail: check-broken/rank-memory");
}

TEST_CASE("A closing result must not be far off")
{
    const auto closing = [](const std::string& line) { return plainLog() + line + '\n'; };
    const std::string base = closing("Test accuracy: 0.91");
    CHECK(outcomeOf(base, closing("Test accuracy: 0.09")).starts_with("doubt: far-off"));
    CHECK(outcomeOf(base, closing("Test accuracy: 0.90")) == "pass");

    const auto withResults = [](const std::string& loss) {
        return runInFolder({{"train.log", plainLog()}, {"eval_results.json", R"({"eval_loss": )" + loss + '}'}});
    };
    CHECK(outcomeOf(withResults("1.2"), withResults("7.2")) == "doubt: far-off/result");
    CHECK(outcomeOf(withResults("1.2"), withResults("1.21")) == "pass");
}

TEST_CASE("A closing result that is NaN, or a perplexity a hundred times as high, is far off")
{
    CHECK(outcomeOf(plainLog() + "Test accuracy: 0.95\n", plainLog() + "Test accuracy: nan\n") != "pass");
    CHECK(outcomeOf(plainLog() + "valid ppl 21.5\n", plainLog() + "valid ppl 2150.5\n") == "doubt: far-off/result");
}

TEST_CASE("A detector's closing score must not be far off")
{
    const auto [head, tail] =
        GENERATE(std::pair<std::string, std::string>("INFO: copypaste: ", ",0.9100,nan\n"),
                 std::pair<std::string, std::string>("  all   500   900   0.8   0.7   0.75   ", "\n"));
    const auto scored = [before = plainLog() + head, after = tail](const char* score) {
        return before + score + after;
    };
    CHECK(outcomeOf(scored("0.650"), scored("0.190")) == "doubt: far-off/result");
    CHECK(outcomeOf(scored("0.650"), scored("nan")) == "doubt: far-off/result");
    CHECK(outcomeOf(scored("0.650"), scored("0.645")) == "pass");
}

TEST_CASE("An evaluation's bits per byte or error must not be far off")
{
    const std::string name = GENERATE("val_bpb", "test_mse");
    const auto log = [&](double factor) {
        return linesOf(1, 40, [&](int step) {
            return stepLine(step, lossAt(step)) + ' ' + name + ' ' + fixed(factor * (1 + 1.0 / step));
        });
    };
    CHECK(outcomeOf(log(1), log(2)) == "doubt: far-off");
    CHECK(outcomeOf(log(1), log(1.01)) == "pass");
    const auto closing = [](const char* value) { return plainLog() + "final val_bpb: " + value + '\n'; };
    CHECK(outcomeOf(closing("1.205"), closing("1.905")) == "doubt: far-off/result");
}

TEST_CASE("A candidate must have the evaluation that follows the last step")
{
    const auto evaluated = [](int last) {
        return linesOf(1, 40, [=](int step) {
            const std::string evaluation = "\nstep " + std::to_string(step) + " val_loss " + fixed(lossAt(step));
            return stepLine(step, lossAt(step)) + (step % 10 == 0 && step <= last ? evaluation : "");
        });
    };
    CHECK(outcomeOf(evaluated(40), evaluated(30)) == "doubt: no-metric/records");
    CHECK(outcomeOf(evaluated(40), evaluated(30), {.window = {1, 35}}) == "pass");
    CHECK(outcomeOf(evaluated(30), evaluated(40)) == "pass");
}
