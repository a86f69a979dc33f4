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

TEST_CASE("A counter that starts again is a launch unless the loss carries on")
{
    const auto again = [](const std::function<double(int)>& loss) {
        return linesOf(1, 40,
                       [&](int step) { return "step " + std::to_string(step) + "/40 loss " + fixed(loss(step)); });
    };
    const std::string good = plannedLog(1, 40, 40);
    CHECK(outcomeOf(good, good + again([](int step) { return 0.65 * lossAt(step); })).starts_with("fail"));
    CHECK(outcomeOf(good, again([](int step) { return 1.6 * lossAt(step); }) + good) == "pass");

    const std::string twoEpochs = good + again([](int step) { return lossAt(step + 40); });
    CHECK(outcomeOf(twoEpochs, twoEpochs) == "pass");
    CHECK(outcomeOf(good, twoEpochs) == "doubt: incomplete/epoch-or-launch");
    CHECK(runFrom("a.log", twoEpochs + twoEpochs).series(metric::Loss)->size() == 80);
}

TEST_CASE("A framework that names no epoch has none")
{
    const std::string log = linesOf(0, 79, [](int i) {
        return "mmengine - INFO - Iter(train) [" + std::to_string(i % 40 + 1)
               + "/40]  lr: 1.0e-05  time: 0.5  data_time: 0.01  memory: 900  loss: " + fixed(lossAt(i));
    });
    CHECK(runFrom("a.log", log).replaced.size() == 1);
}

TEST_CASE("What is printed after a crash doesn't always show that the run went on")
{
    const std::string otherRank = "[rank3]: RuntimeError: lost\n";
    const std::string log = GENERATE_COPY(
        as<std::string>{}, plainLog() + Traceback + "wandb: Run summary:\nwandb:   eval/loss 2.75\n",
        plainLog(1, 39) + otherRank + plainLog(40, 40), plainLog() + otherRank + "step 40 val_loss 2.75\n",
        plainLog(1, 36) + Traceback + plainLog(37, 40), Traceback + plainLog());
    CHECK(outcomeOf(plainLog(), log) == "doubt: crash/candidate");
}

TEST_CASE("An error that was caught, or that ended an earlier launch, is no crash")
{
    const std::string caught = "Traceback (most recent call last):\n  File \"t.py\", line 3, in save\nOSError: disk\n";
    const std::string log = GENERATE_COPY(as<std::string>{}, plainLog(1, 39) + caught + plainLog(40, 40),
                                          caught + plainLog(), Traceback + plannedLog(1, 40, 40),
                                          Traceback + ("Setting OMP_NUM_THREADS environment variable\n" + plainLog()),
                                          plainLog(1, 38) + Traceback + plainLog(36, 40),
                                          plainLog(1, 9) + "[rank3]: RuntimeError: x\n" + plainLog(10, 40));
    CHECK(outcomeOf(plainLog(), log) == "pass");
}

TEST_CASE("A crash may follow the last record of a table or of JSON lines")
{
    const auto rows = [](int first, int last) {
        return linesOf(first, last, [](int step) { return std::to_string(step) + ',' + fixed(lossAt(step)); });
    };
    const std::string table = "step,loss\n" + rows(1, 40);
    CHECK(outcomeOf(table, table + Traceback, {}, ".csv") == "doubt: crash/candidate");
    CHECK(outcomeOf(table, "step,loss\n" + rows(1, 9) + "Killed\n" + rows(10, 40), {}, ".csv") == "pass");

    const std::string json = linesOf(1, 40, [](int step) {
        return R"({"step": )" + std::to_string(step) + R"(, "loss": )" + fixed(lossAt(step)) + '}';
    });
    const auto outcomeAfter = [&](const std::string& end) { return outcomeOf(json, json + end + '\n', {}, ".jsonl"); };
    CHECK(outcomeAfter(Traceback) == "doubt: crash/candidate");
    CHECK(outcomeAfter(R"({"status": "failed"})") == "doubt: crash/candidate");
    CHECK(outcomeAfter(R"({"step": 40, "error": "lost the disk"})") == "doubt: crash/candidate");
    CHECK(outcomeAfter(R"({"msg": "CUDA out of memory."})") == "doubt: out-of-memory/candidate");
    CHECK(outcomeAfter(R"({"level": "error", "msg": "upload is slow"})") == "pass");
}

TEST_CASE("Shells, schedulers and launchers tell of a crash in their own words")
{
    for (const char* line :
         {"段错误 (核心已转储)\n", "go.sh: 行 3:  77 已杀死  python t.py\n", "Exited with exit code 2.\n",
          "command terminated with exit code 139\n", "thread 'w' panicked at a.rs:1:1:\n",
          "Error executing job with overrides: ['a=1']\n", "ray.exceptions.RayActorError: gone\n"}) {
        INFO(line);
        CHECK(outcomeOf(plainLog(), plainLog() + line) == "doubt: crash/candidate");
    }
}

TEST_CASE("Harmless errors leave a finished run alone, and hide no crash")
{
    const std::string opening = "Traceback (most recent call last):\n";
    const std::string cleanUp = "  File \"/lib/multiprocessing/util.py\", line 9, in _run_finalizers\n";
    const std::string caught = opening + "  File \"net.py\", line 3, in send\nValueError: closed\n";
    const std::string noise = GENERATE_COPY(
        as<std::string>{}, "Allocator ran out of memory. The caller indicates that this is not a failure, but\n",
        "W0102 03:04:05.6 7 torch/_dynamo/utils.py:8] RuntimeError: CUDA error: no kernel\n",
        "2031-01-02 WARNING - " + caught, "Exception in thread Sender:\n" + caught,
        "Exception in thread Sender:\n" + caught + "During handling of the above exception, another\n" + caught,
        opening + "  File \"t.py\", line 1, in <module>\nAttributeError: _ARRAY_API not found\n",
        opening + opening + cleanUp + cleanUp + "OSError: busy\nOSError: busy\n",
        "go.sh: line 4:  77 Terminated  npu-smi info watch > npu.txt 2>&1\n",
        "go.sh: line 4:  77 Killed  python tools/gpu_monitor.py\n");
    INFO(noise);
    const std::string log = plannedLog(1, 40, 40);
    const auto outcomeWith = [&](const std::string& errors) {
        return outcomeOf(runFrom("a.log", log), runInFolder({{"job.out", log}, {"job.err", errors}}));
    };
    CHECK(outcomeOf(log, log + noise) == "pass");
    CHECK(outcomeWith(noise) == "pass");
    CHECK(outcomeWith(noise + Traceback) == "doubt: crash/candidate");
    CHECK(outcomeWith(Traceback + noise) == "doubt: crash/candidate");
    CHECK(outcomeWith(noise + "srun: error: n1: task 0: Exited with exit code 1\n") == "doubt: crash/candidate");
}

TEST_CASE("What only looks harmless is a crash")
{
    const std::string thread = std::string("Exception in thread Loader:\n") + Traceback;
    CHECK(outcomeOf(plainLog(), plainLog() + thread) == "doubt: crash/candidate");
    CHECK(outcomeOf(runFrom("a.log", plainLog()), runInFolder({{"job.out", plainLog()}, {"job.err", thread}}))
          == "doubt: crash/candidate");
    const std::string ending =
        GENERATE_COPY(as<std::string>{}, thread + "RuntimeError: no batch\n", std::string("WARNING - ") + Traceback,
                      "go.sh: line 4:  77 Killed  python t.py --report tensorboard\n",
                      "go.sh: line 4:  77 Killed  sleep 5 && python t.py\n");
    INFO(ending);
    const std::string log = plannedLog(1, 40, 40);
    CHECK(outcomeOf(log, log + ending) == "doubt: crash/candidate");
}

TEST_CASE("A footer may say that the job failed")
{
    const auto outcomeAfter = [](const char* line) { return outcomeOf(plainLog(), plainLog() + line + '\n'); };
    for (const char* line :
         {"State: NODE_FAIL (exit code 0)", "State: TIMEOUT (exit code 0)", "   JobState=CANCELLED Reason=None",
          "Requeue=1 ExitCode=0:9", "771   sft   gpu   FAILED   2:0", "\tExit status: 3", "=== Return code: -9 ===",
          "train.py finished with exit code 2", "Caught KeyboardInterrupt, saving", "[INFO] Training was interrupted.",
          "free(): invalid pointer", "[CRITICAL] ME(7:8,MainProcess): graph failed"}) {
        INFO(line);
        CHECK(outcomeAfter(line) == "doubt: crash/candidate");
    }
    CHECK(outcomeAfter("State: OUT_OF_MEMORY (exit code 0)") == "doubt: out-of-memory/candidate");
    CHECK(outcomeAfter("GPU OOM in backward, giving up") == "doubt: out-of-memory/candidate");
    for (const char* line :
         {"State: COMPLETED (exit code 0)", "JobState=RUNNING ExitCode=0:0", "Exit code: 0",
          "771.0   smi   CANCELLED   0:15", "tensorboard exited with code 143", "If training is interrupted, resume"}) {
        INFO(line);
        CHECK(outcomeAfter(line) == "pass");
    }
}

TEST_CASE("A status file may say that the job failed")
{
    const auto hasFailed = [](const Members& files) { return healthOf(runInFolder(files)).hasFailed(); };
    CHECK(hasFailed({{"train.log", plainLog()}, {"status.json", R"({"status": "FAILED", "host": "n1"})"}}));
    CHECK_FALSE(hasFailed({{"train.log", plainLog()}, {"status.json", R"({"status": "done", "host": "n1"})"}}));
    CHECK_FALSE(hasFailed({{"train.log", plainLog()}, {"upload/status.json", R"({"status": "failed"})"}}));
    const std::string metric = linesOf(1, 40, [](int step) {
        return std::to_string(1900000000000 + step) + ' ' + fixed(lossAt(step)) + ' ' + std::to_string(step);
    });
    CHECK(hasFailed({{"metrics/loss", metric}, {"meta.yaml", "run_id: f0\nstatus: 5\n"}}));
    CHECK_FALSE(hasFailed({{"metrics/loss", metric}, {"meta.yaml", "run_id: f0\nstatus: 3\n"}}));
}

TEST_CASE("Advice and generated text are no crash")
{
    for (const char* line : {"Hint: a Bus error means too little shared memory\n",
                             "Generated text: Segmentation fault\n", "Lower the batch if you hit CUDA out of memory\n"})
        CHECK(outcomeOf(plainLog(), plainLog() + line) == "pass");
    CHECK(outcomeOf(plainLog(), plainLog() + "ERROR - response: CUDA error: lost\n") == "doubt: crash/candidate");
    CHECK(outcomeOf(plainLog(), plainLog() + "CUDA out of memory. Set max_split_size_mb to avoid fragmentation\n")
          == "doubt: out-of-memory/candidate");
}

TEST_CASE("A plan counts in epochs, in a section of the settings, and where records have no step")
{
    const auto stateOf = [](const std::string& log) { return healthOf(runFrom("a.log", log)).state; };
    const auto dicts = [](int total) {
        return linesOf(1, 20, [=](int step) {
            return "{'loss': " + fixed(lossAt(step)) + ", 'learning_rate': 1e-05, 'epoch': " + fixed(step / 100.0, 2)
                   + '}'
                   + (total ? "\n 9%|#  | " + std::to_string(step) + '/' + std::to_string(total)
                                  + " [00:01<00:10, 1.0it/s]"
                            : "");
        });
    };
    const std::string header =
        "  Num examples = 800\n  Total train batch size (w. parallel) = 8\n  Total optimization steps = ";
    CHECK(stateOf(dicts(100)) == RunHealth::State::EndedEarly);
    CHECK(stateOf(dicts(20)) != RunHealth::State::EndedEarly);
    CHECK(stateOf(header + "100\n" + dicts(0)) == RunHealth::State::EndedEarly);
    CHECK(stateOf(header + "20\n" + dicts(0)) != RunHealth::State::EndedEarly);

    const std::string epochs = linesOf(0, 39, [](int i) {
        return "Epoch [" + std::to_string(i / 20 + 1) + "][" + std::to_string(i % 20 + 1) + "/20] loss "
               + fixed(lossAt(i));
    });
    CHECK(stateOf("max_epochs: 9\n" + epochs) == RunHealth::State::EndedEarly);
    CHECK(stateOf("max_epochs: 2\n" + epochs) == RunHealth::State::Complete);

    const auto stateWith = [](const std::string& settings) {
        return healthOf(runInFolder({{"train.log", plainLog()}, {"config.yaml", "seed: 1\n" + settings}})).state;
    };
    CHECK(stateWith("training:\n  steps: 500\n") == RunHealth::State::EndedEarly);
    CHECK(stateWith("scheduler:\n  max_steps: 500\n") == RunHealth::State::NoError);
}

TEST_CASE("A wide hole that both runs have blocks a pass")
{
    const std::string log = plainLog(1, 10) + plainLog(35, 40);
    CHECK(outcomeOf(log, log) == "doubt: incomplete/shared-gap");
    CHECK(outcomeOf(log, log, {.window = {1, 10}}) == "pass");
}

TEST_CASE("A rank that falls silent on both sides blocks a pass")
{
    const auto job = [] { return runInFolder({{"workerlog.0", plainLog(1, 40)}, {"workerlog.1", plainLog(1, 15)}}); };
    CHECK(outcomeOf(job(), job()) == "doubt: incomplete/rank");
    CHECK(outcomeOf(job(), job(), {.window = {1, 15}}) == "pass");
}

TEST_CASE("Two files that end inside a record block a pass")
{
    const std::string whole = linesOf(1, 40, [](int step) {
        return R"({"step": )" + std::to_string(step) + R"(, "loss": )" + fixed(lossAt(step)) + '}';
    });
    const std::string cut = whole + R"({"step": 41, "lo)";
    CHECK(outcomeOf(cut, cut, {}, ".jsonl") == "doubt: incomplete/candidate-damaged");
    CHECK(outcomeOf(cut, cut, {.window = {1, 40}}, ".jsonl") == "pass");
    CHECK(outcomeOf(whole, cut, {}, ".jsonl") == "pass");
}

TEST_CASE("A runner's word that the job failed blocks a pass")
{
    const std::string line = GENERATE(as<std::string>(), "Job 'raysubmit_x1' failed", "trainer-1 exited with code 137",
                                      "HW Exception by GPU node-4", "srun: Job step aborted: Waiting",
                                      "##[error]The operation was canceled.", "Run failed with command - owl");
    CAPTURE(line);
    CHECK(outcomeOf(plainLog(), plainLog() + line + '\n').starts_with("doubt: "));
    CHECK(outcomeOf(plainLog(), plainLog() + "trainer-1 exited with code 0\n") == "pass");
}

TEST_CASE("A launch that starts from nothing keeps no step of the one before, however it counts")
{
    const auto every = [](int first, int interval, double loss) {
        return linesOf(0, 5, [=](int i) { return stepLine(first + i * interval, loss - 0.1 * i); });
    };
    const auto firstOf = [](const std::string& log) { return pointsOf(runFrom("a.log", log)).front(); };
    CHECK(firstOf(every(0, 1, 9) + every(1, 1, 12)) == Points::value_type{1, 12});
    CHECK(firstOf(every(9, 10, 9) + every(10, 10, 12)) == Points::value_type{10, 12});
    CHECK(firstOf(every(2, 2, 9) + every(5, 5, 12)) == Points::value_type{5, 12});
    CHECK(pointsOf(runFrom("a.log", every(2, 2, 9) + every(5, 5, 12))).size() == 6);
    CHECK(runFrom("a.log", every(2, 2, 9) + every(5, 5, 12)).replaced.at(0).metrics.at(metric::Loss).size() == 6);
    CHECK(firstOf(every(0, 10, 9) + every(10, 10, 8.9)) == Points::value_type{0, 9});
    CHECK(firstOf(every(10, 10, 9) + every(20, 10, 8.9)) == Points::value_type{10, 9});
}

TEST_CASE("A later launch with shorter epochs is training, and no evaluation of the earlier")
{
    const auto launch = [](int epochs, int length, double loss) {
        return linesOf(0, 4 * epochs - 1, [=](int i) {
            return "Epoch: [" + std::to_string(i / 4) + "] [" + std::to_string(i % 4 * length / 4) + '/'
                   + std::to_string(length) + "] loss: " + fixed(loss - 0.01 * i);
        });
    };
    const Run run = runFrom("a.log", launch(2, 80, 9) + launch(1, 40, 7) + launch(2, 80, 9) + launch(8, 40, 5));
    CHECK(pointsOf(run).size() == 32);
    CHECK(pointsOf(run).front().second == 5);
}

TEST_CASE("A last step that only evaluates completes the plan")
{
    const std::string log = plannedLog(0, 39, 41);
    CHECK(healthOf(runFrom("a.log", log)).state == RunHealth::State::EndedEarly);
    CHECK(healthOf(runFrom("a.log", log + "step 40 val_loss 3.00000\n")).state == RunHealth::State::Complete);
}
