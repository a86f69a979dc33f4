#include "tests/models/readers/verdict/Pairs.h"

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE("A fault that only one run admits blocks a pass")
{
    const std::string line = GENERATE("WARNING: MLU is not available, falling back to CPU\n", "NPU不可用，使用CPU\n",
                                      "Final evaluation failed: no such file\n", "Using device: cpu\n");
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

TEST_CASE("The CPU is no fault where it is meant")
{
    const std::string log = "Using device: cpu\n" + plainLog();
    CHECK(outcomeOf(log, plainLog()) == "pass");
    CHECK(outcomeOf(runFrom("gpu.log", plainLog()), runFrom("cpu.log", log)) == "pass");
    CHECK(outcomeOf(plainLog(), "GPU not available, falling back to CPU for the metrics\n" + plainLog()) == "pass");
}

TEST_CASE("A benchmark's closing score must be near the baseline's")
{
    const std::string name = GENERATE("MMLU", "HumanEval pass@1", "success_rate");
    const auto scored = [&](const std::string& score) { return plainLog() + name + ": " + score + '\n'; };
    CHECK(outcomeOf(scored("0.52"), scored("0.51")) == "pass");
    CHECK(outcomeOf(scored("0.52"), scored("0.26")) == "doubt: far-off/result");
}

TEST_CASE("Losses that agree for a while don't make another norm or activation the same")
{
    const auto with = [](const std::string& name, const std::string& value) {
        return "  " + name + " ........ " + value + '\n' + plainLog();
    };
    CHECK(outcomeOf(with("swiglu", "True"), with("swiglu", "False")) == "doubt: config-mismatch/recipe");
    CHECK(outcomeOf(with("normalization", "RMSNorm"), with("normalization", "LayerNorm"))
          == "doubt: config-mismatch/recipe");
    CHECK(outcomeOf(with("normalization", "RMSNorm"), with("normalization", "rmsnorm")) == "pass");
}

TEST_CASE("A rare success may stay away")
{
    const auto scoring = [](const std::string& score) {
        return linesOf(1, 40, [&](int step) { return stepLine(step, lossAt(step)) + " val_acc " + score; });
    };
    CHECK(outcomeOf(scoring("0.002"), scoring("0.000")) == "pass");
}
