#include "models/analysis/RunHealth.h"
#include "tests/models/readers/verdict/Pairs.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {
constexpr auto Traceback = "Traceback (most recent call last):\n  File \"t.py\", line 3, in <module>\nOSError: disk\n";
} // namespace

TEST_CASE("A crash after the last record blocks a pass, on either side and in any window")
{
    const std::string ending =
        GENERATE(as<std::string>{}, Traceback, "RuntimeError: shapes differ\n", "[rank2]: AssertionError\n",
                 "[ERROR] 2031-01-02-03:04:05 (PID:7, Device:0, RankID:0) ERR00100 PTA call acl api failed\n",
                 "EZ9999: Inner Error!\n", "Memory access fault by GPU node-2 on address 0x7f\n",
                 "[Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=9)\n",
                 "run.sh: line 9:  4711 Killed                  python t.py\n", "Bus error\n",
                 "srun: error: n3: task 1: Exited with exit code 1\n", "Loss is nan, stopping training\n",
                 "[exiting program after receiving SIGTERM.] datetime: 2031-01-02 03:04:05\n");
    INFO(ending);
    CHECK(outcomeOf(plainLog(), plainLog() + ending) == "doubt: crash/candidate");
    CHECK(outcomeOf(plainLog() + ending, plainLog(), {.window = {1, 20}}) == "doubt: crash/baseline");
    const std::string otherwise = ending.starts_with("Loss is nan") ? "doubt: non-finite/reported" : "pass";
    CHECK(outcomeOf(plainLog(), plainLog() + ending, {.waived = {"crash"}}) == otherwise);
    CHECK(outcomeOf(plainLog(), plainLog(1, 20) + ending + plainLog(21, 40)) == otherwise);
}

TEST_CASE("A lack of memory is a doubt of its own")
{
    const std::string log = plainLog()
                            + GENERATE(as<std::string>{}, "RuntimeError: NPU out of memory. Tried to allocate 2 GiB\n",
                                       "EL0004: Failed to allocate memory.\n", "Reason: OOMKilled\n");
    CHECK(outcomeOf(log, log, {.waived = {"crash"}}) == "doubt: out-of-memory/candidate");
}

TEST_CASE("An error in a destructor is no crash, and hides none")
{
    const std::string log = plainLog() + "Exception ignored in: <function Loader.__del__>\n" + Traceback;
    CHECK(outcomeOf(plainLog(), log) == "pass");
    CHECK(outcomeOf(plainLog(), log + Traceback) == "doubt: crash/candidate");
}

TEST_CASE("An error that the closing evaluation follows is no crash")
{
    const std::string log = plainLog() + Traceback + "step 40 val_loss 2.75\n";
    CHECK(outcomeOf(plainLog(), log) == "pass");
    CHECK(outcomeOf(plainLog(), log + "Killed\n") == "doubt: crash/candidate");
}

TEST_CASE("A crash counts in a file without steps")
{
    const Run baseline = runFrom("a.log", plainLog());
    CHECK(outcomeOf(baseline, runInFolder({{"job.out", plainLog()}, {"job.err", Traceback}}))
          == "doubt: crash/candidate");
    for (const char* name : {"train.err", "error.log", "train_stderr.txt"})
        CHECK(outcomeOf(runInFolder({{"train.log", plainLog()}, {name, Traceback}}), baseline)
              == "doubt: crash/baseline");
    CHECK(outcomeOf(baseline, runInFolder({{"workerlog.0", Traceback}, {"workerlog.1", plainLog()}}))
          == "doubt: crash/candidate");
    CHECK(outcomeOf(baseline, runInFolder({{"rank0.log", plainLog()}, {"rank1.log", plainLog(1, 9) + Traceback}}))
          == "doubt: crash/candidate");
}

TEST_CASE("A time limit is no crash once the job was resumed, or beyond a stated window")
{
    const std::string limit = "slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2031-01-02 DUE TO TIME LIMIT ***\n";
    const Run resumed = runInFolder({{"job.out", plannedLog(1, 25, 40) + plannedLog(21, 40, 40)}, {"job.err", limit}});
    CHECK(outcomeOf(runFrom("a.log", plannedLog(1, 40, 40)), resumed) == "pass");
    CHECK(outcomeOf(plainLog(), plainLog() + limit) == "doubt: crash/candidate");
    CHECK(outcomeOf(plainLog(), plainLog() + limit, {.window = {1, 40}}) == "pass");
}

TEST_CASE("Stopping short needs a planned exit or a stated window")
{
    const std::string log = plannedLog(1, 20, 900);
    CHECK(outcomeOf(log, log) == "doubt: incomplete/candidate-plan");
    CHECK(outcomeOf(log, log, {.window = {.lastCount = 5}}) == "doubt: incomplete/candidate-plan");
    CHECK(outcomeOf(log, log, {.window = {1, 20}}) == "pass");
    CHECK(outcomeOf(log, log, {.window = {1, 30}}) == "doubt: window/not-covered");
    CHECK(outcomeOf(log, log + "EarlyStopping counter: 1 out of 5\n") == "doubt: incomplete/candidate-plan");

    const std::string exit = GENERATE(as<std::string>{}, "[exiting program at iteration 20] datetime: 2031\n",
                                      "Epoch 3: early stopping\n", "`Trainer.fit` stopped: `max_time` reached.\n");
    CHECK(outcomeOf(log + exit, log + exit) == "pass");
    CHECK(healthOf(runFrom("a.log", log + exit)).isWell());
    CHECK(outcomeOf(log, log + exit) == "doubt: incomplete/baseline-plan");
    CHECK(outcomeOf(log + exit, plannedLog(1, 900, 900)) == "doubt: incomplete/baseline");
    CHECK_FALSE(healthOf(runFrom("a.log", log + exit + plannedLog(21, 30, 900))).isWell());
}

TEST_CASE("The planned steps may stand only in the settings")
{
    const auto stateWith = [](const std::string& settings) {
        return healthOf(runInFolder({{"train.log", plainLog()}, {"config.yaml", "seed: 1\n" + settings}})).state;
    };
    CHECK(stateWith("max_steps: 500\n") == RunHealth::State::EndedEarly);
    for (const char* header : {"max_steps: 500\n", "Training for 500 steps\n"})
        CHECK(healthOf(runFrom("a.log", header + plainLog())).state == RunHealth::State::EndedEarly);
    CHECK(stateWith("max_steps: 40\n") == RunHealth::State::Complete);
    CHECK(stateWith("max_steps: 500\nmax_epochs: 2\n") == RunHealth::State::NoError);
    CHECK(stateWith("train_iters: 500\nexit_interval: 40\n") == RunHealth::State::Complete);
}

TEST_CASE("A log that is named alone has the crash in its error stream")
{
    const auto [log, errors] = GENERATE(table<std::string, std::string>(
        {{"job.out", "job.err"}, {"train.log", "train.err"}, {"stdout.log", "stderr.log"}}));
    const auto named = [&, &name = log](const Members& files) { return onlyRun(loadFiles(files, name)); };
    CHECK(healthOf(named({{log, plainLog()}, {errors, Traceback}})).hasFailed());
    CHECK(named({{log, plainLog()}, {errors, "UserWarning: slow tokenizer\n"}}).sources.size() == 1);
    CHECK(named({{log, plainLog()}, {"other.err", Traceback}}).sources.size() == 1);
}
