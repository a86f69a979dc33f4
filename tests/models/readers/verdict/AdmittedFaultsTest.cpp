#include "tests/models/readers/verdict/Pairs.h"

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE("A fault that only one run admits blocks a pass")
{
    const std::string line = GENERATE("WARNING: MLU is not available, falling back to CPU\n", "NPU不可用，使用CPU\n",
                                      "Final evaluation failed: no such file\n");
    const std::string log = plannedLog(1, 20, 40) + line + plannedLog(21, 40, 40);
    CHECK(outcomeOf(plannedLog(1, 40, 40), log) == "doubt: fault-reported/run");
    CHECK(outcomeOf(log, log) == "pass");
}

TEST_CASE("A failed self-check blocks a pass, though both runs have it")
{
    const std::string log = plainLog() + "Precision check: FAILED\n";
    CHECK(outcomeOf(log, log) == "doubt: fault-reported/run");
    CHECK(outcomeOf(plainLog(), plainLog() + "Precision check: PASSED\n") == "pass");
    CHECK(outcomeOf(plainLog(), "Tip: rerun if the precision check failed\n" + plainLog()) == "pass");
}

TEST_CASE("A run may drop a few batches, but not many")
{
    const auto dropping = [](int every) {
        return linesOf(1, 60, [&](int step) {
            return (step % every == 1 ? "OOM in the forward pass, skipping batch\n" : "")
                   + stepLine(step, lossAt(step));
        });
    };
    CHECK(outcomeOf(plainLog(1, 60), dropping(20)) == "pass");
    CHECK(outcomeOf(plainLog(1, 60), dropping(4)) == "doubt: fault-reported/run");
}

TEST_CASE("An evaluation that collapses at the end is not averaged away")
{
    const auto evaluated = [](const std::function<double(int)>& offAt) {
        return linesOf(1, 60, [&](int step) {
            return stepLine(step, lossAt(step)) + " val_acc " + fixed(0.7 + step / 1000.0 + offAt(step));
        });
    };
    const std::string healthy = evaluated([](int) { return 0; });
    CHECK(outcomeOf(healthy, evaluated([](int step) { return step == 60 ? -0.2 : 0.002; })) == "doubt: far-off/result");
    CHECK(outcomeOf(healthy, evaluated([](int step) { return step % 15 == 0 ? -0.1 : 0.002; })) == "pass");
    CHECK(outcomeOf(healthy, evaluated([](int) { return -0.06; })) == "doubt: far-off");
    CHECK(outcomeOf(healthy, evaluated([](int) { return -0.02; })) == "pass");
}
