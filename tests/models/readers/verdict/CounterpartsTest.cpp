#include "models/analysis/Losses.h"
#include "models/analysis/Outlook.h"
#include "tests/models/readers/verdict/Pairs.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

/// Names, each with its multiple of the usual loss.
using Losses = std::vector<std::pair<std::string, double>>;

std::string written(const std::string& extension, const Losses& losses)
{
    std::string header = "step";
    for (const auto& [name, factor] : losses)
        header += ',' + name;
    const auto lineAt = [&](int step) {
        std::string line = (extension == ".log"   ? "step "
                            : extension == ".csv" ? ""
                                                  : "{\"step\": ")
                           + std::to_string(step);
        for (const auto& [name, factor] : losses) {
            line += extension == ".log" ? ' ' + name + ' ' : extension == ".csv" ? "," : ", \"" + name + "\": ";
            line += fixed(factor * lossAt(step));
        }
        return line + (extension == ".jsonl" ? "}" : "");
    };
    return (extension == ".csv" ? header + '\n' : "") + linesOf(1, 40, lineAt);
}

Run inFiles(const std::vector<double>& factors)
{
    Members files;
    for (const double factor : factors)
        files.emplace_back("workerlog." + std::to_string(files.size()), plainLog(1, 40, factor));
    return runInFolder(files);
}

/// The ranks print in another order at each step.
Run inOneLog(const std::vector<double>& factors, int seed = 0)
{
    std::string log;
    for (int step = 1; step <= 40; ++step) {
        for (std::size_t turn = 0; turn < factors.size(); ++turn) {
            const std::size_t rank = (turn + static_cast<std::size_t>(step + seed)) % factors.size();
            log += "[rank" + std::to_string(rank) + "]: " + stepLine(step, factors[rank] * lossAt(step)) + '\n';
        }
    }
    return runFrom("a.log", log);
}

} // namespace

TEST_CASE("Several losses without a total are all judged, by name")
{
    const std::string extension = GENERATE(as<std::string>{}, ".log", ".csv", ".jsonl");
    INFO(extension);
    const auto outcome = [&](const Losses& baseline, const Losses& candidate) {
        return outcomeOf(written(extension, baseline), written(extension, candidate), {}, extension);
    };
    const Losses two{{"box_loss", 1}, {"cls_loss", 2}};
    CHECK(outcome(two, {{"cls_loss", 2}, {"box_loss", 1}}) == "pass");
    CHECK(outcome(two, {{"box_loss", 1}, {"cls_loss", 3}}) == "fail: outliers/any");
    CHECK(outcome(two, {{"cls_loss", 1}, {"box_loss", 2}}) == "fail: outliers/any");
    CHECK(outcome(two, {{"cls_loss", 2}}) == "doubt: no-metric/candidate");
    CHECK(outcome(two, {{"loss", 3}, {"cls_loss", 2}, {"box_loss", 1}}) == "pass");
    CHECK(outcome({{"ce_loss", 1}, {"dice_loss", 2}}, {{"ce_loss", 1}, {"dice_loss", 3}}) == "fail: outliers/any");
    CHECK(outcome({{"loss", 3}, {"box_loss", 1}}, {{"loss", 3}, {"box_loss", 1.08}}) == "pass");
}

TEST_CASE("Runs with several losses show the same one")
{
    std::vector<RunPtr> runs{
        std::make_shared<Run>(runFrom("a.csv", written(".csv", {{"box_loss", 1}, {"cls_loss", 2}}))),
        std::make_shared<Run>(runFrom("b.csv", written(".csv", {{"cls_loss", 2}, {"box_loss", 1}})))};
    showSameLoss(runs);
    CHECK(pointsOf(*runs[1]) == pointsOf(*runs[0]));
    CHECK(pointsOf(*runs[1], "cls_loss") == pointsOf(*runs[0], "cls_loss"));
    CHECK(outcomeOf(*runs[0], *runs[1]) == "pass");
}

TEST_CASE("Each rank is held against its counterpart")
{
    const bool isOneLog = GENERATE(false, true);
    const auto outcome = [&](const std::vector<double>& baseline, const std::vector<double>& candidate) {
        return isOneLog ? outcomeOf(inOneLog(baseline), inOneLog(candidate, 1))
                        : outcomeOf(inFiles(baseline), inFiles(candidate));
    };
    CHECK(outcome({1, 1.2, 0.9}, {1, 1.2, 0.9}) == "pass");
    CHECK(outcome({1, 1.2, 0.9}, {1, 1.2, 1.1}) == "fail: check-broken/rank");
    CHECK(outcome({1, 1, 1}, {1, 2, 1}) == "fail: check-broken/rank");
    CHECK(outcome({1, 1}, {1, 1, 1, 1}) == "pass");
    CHECK(outcome({1, 1.2, 0.9}, {1, 1.2}) == "doubt: rank-unmatched/baseline");
    CHECK(outcome({0, 1}, {0, 2}) == "fail: outliers/any");
    CHECK(outcome({1, 1.2}, {0, 0, 1, 1.2}) == "pass");
}

TEST_CASE("A rank that stops without a word blocks a pass")
{
    const Run candidate = runInFolder({{"workerlog.0", plainLog()}, {"workerlog.1", plainLog(1, 20)}});
    CHECK(outcomeOf(inFiles({1, 1}), candidate) == "doubt: incomplete/rank");
}

TEST_CASE("A job has not reached its end while a rank lags")
{
    const auto hasEnded = [](int lastOfSecond) {
        Run run =
            runInFolder({{"workerlog.0", plannedLog(1, 40, 40)}, {"workerlog.1", plannedLog(1, lastOfSecond, 40)}});
        run.format = "megatron";
        return hasReachedItsEnd(run);
    };
    CHECK(hasEnded(40));
    CHECK_FALSE(hasEnded(39));
}

TEST_CASE("A loss that is 0 throughout is none")
{
    CHECK(outcomeOf(plainLog(1, 40, 0), plainLog(1, 40, 0)) == "doubt: no-loss/baseline");
}

TEST_CASE("Values of one step that nothing labels are held against each other in turn")
{
    const auto twice = [](double first, double second) {
        return linesOf(1, 40, [=](int step) {
            return stepLine(step, first * lossAt(step)) + '\n' + stepLine(step, second * lossAt(step));
        });
    };
    CHECK(outcomeOf(twice(2, 1), twice(2, 1)) == "pass");
    CHECK(outcomeOf(twice(2, 1), twice(3, 1)) == "doubt: rank-unmatched/unlabelled");
    CHECK(outcomeOf(twice(1, 0), twice(2, 0)) == "fail: outliers/any");
}

TEST_CASE("An earlier model of a log is held against the other log's")
{
    const std::string both = plainLog(1, 40, 2) + plainLog();
    CHECK(outcomeOf(both, both) == "pass");
    CHECK(outcomeOf(both, plainLog(1, 40, 3) + plainLog()) == "doubt: earlier-model/differs");
    CHECK(outcomeOf(both, plainLog()) == "doubt: earlier-model/unmatched");
    CHECK(outcomeOf(plainLog(1, 30) + plainLog(), plainLog()) == "pass");
}
