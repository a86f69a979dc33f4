#include "tests/models/readers/verdict/Pairs.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

/// A log of 100 steps, with what `after` gives below each.
std::string logFollowedBy(const std::function<std::string(int)>& after)
{
    return linesOf(1, 100, [&](int step) { return stepLine(step, lossAt(step)) + after(step); });
}

std::string evaluatedEvery(int interval, double factor = 1, int leftOut = 0)
{
    return logFollowedBy([=](int step) {
        const bool evaluates = step % interval == 0 && step != leftOut;
        return evaluates ? "\nstep " + std::to_string(step) + " val_loss " + fixed(factor * lossAt(step)) : "";
    });
}

} // namespace

TEST_CASE("Earned passes: the candidate owes the baseline's evaluations, at whatever steps")
{
    const std::string base = evaluatedEvery(20);
    CHECK(outcomeOf(base, plainLog(1, 100)) == "doubt: no-metric/records");
    CHECK(outcomeOf(base, evaluatedEvery(20, 1, 60)) == "doubt: no-metric/records");
    CHECK(outcomeOf(base, evaluatedEvery(23, 3)) == "doubt: far-off/between");
    CHECK(outcomeOf(base, evaluatedEvery(23)) == "pass");
    CHECK(outcomeOf(base, evaluatedEvery(40)) == "pass");
    CHECK(outcomeOf(plainLog(1, 100), base) == "pass");
    CHECK(outcomeOf(base, plainLog(1, 100), {.window = {.last = 15}}) == "pass");
}

TEST_CASE("Earned passes: the steps that a sparse baseline leaves out must lie near it")
{
    const std::string sparse = linesOf(1, 12, [](int tenth) { return stepLine(10 * tenth, lossAt(10 * tenth)); });
    const std::string jumpy = linesOf(1, 120, [](int step) { return stepLine(step, step % 2 ? 12 : lossAt(step)); });
    CHECK(outcomeOf(sparse, jumpy) == "doubt: far-off/between");
    CHECK(outcomeOf(sparse, plainLog(1, 120)) == "pass");
}

TEST_CASE("Earned passes: an evaluation harness's scores are closing results")
{
    const auto withTable = [](const std::string& score) {
        return plainLog() + "|piqa |1|none|0|acc     |↑  |0.7100|±  |0.0110|\n|     | |none|0|acc_norm|↑  |" + score
               + "|±  |0.0100|\n";
    };
    CHECK(outcomeOf(withTable("0.7300"), withTable("0.5000")) == "doubt: far-off/result");
    CHECK(outcomeOf(withTable("0.7300"), withTable("0.7250")) == "pass");
    CHECK(outcomeOf(withTable("0.7300"), plainLog()) == "doubt: no-metric/result");

    const auto withFile = [](const std::string& score, const std::string& error) {
        return runInFolder(
            {{"train.log", plainLog()},
             {"results_2030-01-02T03-04-05.678.json",
              R"({"results": {"piqa": {"acc,none": )" + score + R"(, "acc_stderr,none": )" + error + "}}}"}});
    };
    CHECK(outcomeOf(withFile("0.7", "0.01"), withFile("0.4", "0.01")) == "doubt: far-off/result");
    CHECK(outcomeOf(withFile("0.7", "0.01"), withFile("0.69", "0.09")) == "pass");
}

TEST_CASE("Earned passes: results of other numbers of samples don't agree")
{
    const auto evaluatedOn = [](const std::string& count) {
        return runInFolder({{"train.log", plainLog()},
                            {"eval_results.json", R"({"eval_accuracy": 0.8, "eval_samples": )" + count + '}'}});
    };
    CHECK(outcomeOf(evaluatedOn("5000"), evaluatedOn("50")) == "doubt: config-mismatch/recipe");
    CHECK(outcomeOf(evaluatedOn("5000"), evaluatedOn("5000")) == "pass");
}

TEST_CASE("Earned passes: skipped steps count when the log only tells of them")
{
    const auto skippingEvery = [](int interval) {
        return logFollowedBy([=](int step) { return step % interval == 0 ? "\nGradient overflow. Skipping" : ""; });
    };
    CHECK(outcomeOf(plainLog(1, 100), skippingEvery(4)) == "doubt: overflow/counted");
    CHECK(outcomeOf(plainLog(1, 100), skippingEvery(45)) == "pass");
    CHECK(outcomeOf(skippingEvery(5), skippingEvery(4)) == "pass");
}

TEST_CASE("Earned passes: words about any NaN count, unless they deny it or a scaler explains it")
{
    const auto saying = [](const std::string& words) {
        return logFollowedBy([&](int step) { return step == 50 ? '\n' + words : ""; });
    };
    const std::string base = plainLog(1, 100);
    CHECK(outcomeOf(base, saying("Detected NaN in the weights")) == "doubt: non-finite/reported");
    CHECK(outcomeOf(base, saying("梯度为NaN")) == "doubt: non-finite/reported");
    CHECK(outcomeOf(base, saying("No NaN found")) == "pass");
    CHECK(outcomeOf(base, saying("NaN found. Reducing the loss scale")) == "pass");
}

TEST_CASE("Earned passes: a last evaluation that is NaN is a doubt, whatever it measures")
{
    const auto endingWith = [](const std::string& last) {
        return logFollowedBy(
            [&](int step) { return step % 25 == 0 ? " val_spread " + (step == 100 ? last : std::string("0.5")) : ""; });
    };
    CHECK(outcomeOf(endingWith("0.5"), endingWith("nan")) == "doubt: non-finite/candidate");
}

TEST_CASE("Earned passes: each rank's evaluation loss and grad norm are held against its counterpart's")
{
    const auto ranks = [](double evaluation, double norm) {
        return linesOf(0, 119, [=](int line) {
            const int step = 1 + line / 2;
            const bool isSecond = line % 2 == 1;
            const std::string tag = isSecond ? "[rank1]: " : "[rank0]: ";
            const std::string record = tag + stepLine(step, lossAt(step) + (isSecond ? 0.1 : 0)) + " grad_norm "
                                       + fixed((isSecond ? norm : 1) * lossAt(step) / 3);
            return step % 20 != 0 ? record
                                  : record + '\n' + tag + "step " + std::to_string(step) + " val_loss "
                                        + fixed((isSecond ? evaluation : 1) * lossAt(step));
        });
    };
    CHECK(outcomeOf(ranks(1.1, 1), ranks(3, 1)) == "doubt: far-off/rank");
    CHECK(outcomeOf(ranks(1.1, 1), ranks(1.1, 80)) == "doubt: far-off/rank");
    CHECK(outcomeOf(ranks(1.1, 1), ranks(1.12, 1.05)) == "pass");
}

TEST_CASE("Earned passes: a shorter benchmark that breaks off inside a line is not whole")
{
    const auto timed = [](int last, int ms) {
        return linesOf(1, last, [=](int step) {
            return stepLine(step, lossAt(step)) + " step_time " + std::to_string(ms + step % 7) + " ms grad_norm 1.25";
        });
    };
    const Comparison result =
        compare(runFrom("a.log", timed(80, 200)), runFrom("b.log", timed(40, 300) + stepLine(41, 3)), {.rule = {}});
    CHECK(std::ranges::any_of(
        result.reasons, [](const Finding& reason) { return reason.message.id() == "incomplete/candidate-damaged"; }));
}
