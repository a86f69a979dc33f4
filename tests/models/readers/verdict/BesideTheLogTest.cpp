#include "tests/models/readers/verdict/Pairs.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

Run runBeside(const std::string& name, const std::string& content)
{
    return runInFolder({{"train.log", plainLog()}, {name, content}});
}

} // namespace

TEST_CASE("A NaN loss in a file of results blocks a pass")
{
    const std::string name = GENERATE("eval_results.json", "eval/all_results.json", "wandb/r/files/wandb-summary.json");
    const Run healthy = runBeside(name, R"({"epoch": 1, "eval_loss": 2.5, "best_loss": Infinity})");
    for (const std::string value : {"NaN", "\"NaN\"", "Infinity"}) {
        CAPTURE(name, value);
        const Run broken = runBeside(name, R"({"epoch": 1, "eval_loss": )" + value + '}');
        CHECK(outcomeOf(healthy, broken) == "doubt: non-finite/reported");
        CHECK(outcomeOf(broken, healthy) == "doubt: non-finite/reported");
        CHECK(broken.sources.size() == 2);
    }
    CHECK(outcomeOf(runFrom("a.log", plainLog()), healthy) == "pass");
}

TEST_CASE("Results go to the run that they are named after")
{
    const LoadResult result = loadFiles(
        {{"gpt.log", plainLog()}, {"gpt_npu.log", plainLog()}, {"gpt_npu_eval_results.json", R"({"eval_loss": NaN})"}});
    REQUIRE(result.runs().size() == 2);
    CHECK_FALSE(hasFinding(*result.runs()[0], "nan-reported"));
    CHECK(hasFinding(*result.runs()[1], "nan-reported"));
}

TEST_CASE("A NaN loss in a closing line blocks a pass")
{
    for (const char* line : {"{'train_runtime': 20.5, 'train_loss': nan}\n", "wandb:   train/loss nan\n"}) {
        CAPTURE(line);
        CHECK(outcomeOf(plainLog(), plainLog() + line) != "pass");
    }
}

TEST_CASE("What a launcher, a tracker or an evaluation leaves beside a run is no other run")
{
    for (const auto& [name, content] :
         Members{{"nohup.out", ""},
                 {"wandb/r/logs/debug-core.log", R"({"level": "INFO", "msg": "started"})"},
                 {"running_log.txt", "[INFO|2026-01-05 08:00:00] trainer.py:9 >> ***** Running training *****\n"},
                 {"eval.log", "***** eval metrics *****\n  eval_accuracy = 0.5\n  eval_loss = 2.25\n"}}) {
        CAPTURE(name);
        const LoadResult result = loadFiles({{"train.log", plainLog()}, {name, content}});
        CHECK(std::ranges::none_of(result.skipped, &Skipped::isTrouble));
        CHECK(outcomeOf(runFrom("a.log", plainLog()), onlyRun(result)) == "pass");
    }
    const std::string crash = "Traceback (most recent call last):\n  File \"a.py\", line 3, in <module>\nKeyError: 1\n";
    const Run healthy = runBeside("eval.log", "eval_loss = 2.25\n");
    CHECK(outcomeOf(healthy, runBeside("eval.log", "eval_loss = nan\n")) != "pass");
    CHECK(outcomeOf(healthy, runBeside("eval.log", "eval_loss = 2.25\n" + crash)) != "pass");
    CHECK(outcomeOf(healthy, runBeside("running_log.txt", crash)) != "pass");
    CHECK(loadFiles({{"a.log", plainLog()}, {"b.log", plainLog()}, {"nohup.out", ""}}).skipped.at(0).isTrouble);
}

TEST_CASE("A job that another file takes up is one run")
{
    const std::string stopped =
        plannedLog(1, 25, 40)
        + "slurmstepd: error: *** JOB 100 ON n1 CANCELLED AT 2031-01-02T03:04:05 DUE TO TIME LIMIT ***\n";
    const auto against = [&](const std::string& later) {
        return outcomeOf(runFrom("a.log", plannedLog(1, 40, 40)),
                         runInFolder({{"slurm-999.out", stopped}, {"slurm-1003.out", later}}));
    };
    CHECK(against(plannedLog(21, 40, 40)) == "pass");
    CHECK(against(plannedLog(31, 40, 40)) == "doubt: incomplete/candidate-gap");
    CHECK(against(plannedLog(21, 35, 40)).starts_with("doubt: incomplete"));
    CHECK(against(plannedLog(21, 40, 40) + "Bus error\n") == "doubt: crash/candidate");
    CHECK(loadFiles({{"slurm-100.out", stopped}, {"slurm-101.out", plannedLog(1, 40, 40)}}).runs().size() == 2);
}

TEST_CASE("An import that fails in the error stream is harmless if the run comes to its end")
{
    const auto outcome = [](const std::string& log, const std::string& frames, const std::string& after = {}) {
        const std::string errors =
            "Traceback (most recent call last):\n" + frames + "ModuleNotFoundError: No module named 'apex'\n" + after;
        return outcomeOf(runFrom("a.log", log), runInFolder({{"job.out", log}, {"job.err", errors}}));
    };
    const std::string whole = plannedLog(1, 40, 40);
    const std::string top = "  File \"train.py\", line 3, in <module>\n";
    const std::string call = "  File \"/env/site-packages/kit/save.py\", line 9, in save\n";
    CHECK(outcome(whole, top) == "pass");
    CHECK(outcome(whole, call) == "pass");
    CHECK(outcome(whole, top + call) == "doubt: crash/candidate");
    CHECK(outcome(whole, top, "RuntimeError: shapes differ\n") == "doubt: crash/candidate");
    CHECK(outcome(plainLog(), top) == "doubt: crash/candidate");
}

TEST_CASE("A failed status is known by its content, in a file of any name")
{
    const auto crashes = [](const std::string& name, const std::string& content) {
        return hasFinding(runInFolder({{"train.log", plainLog()}, {name, content}}), "crash");
    };
    CHECK(crashes("pod.yaml", "status:\n  phase: Failed\n"));
    CHECK(crashes("launcher.json", R"({"host": "n1", "exit_code": 134})"));
    CHECK_FALSE(crashes("pod.yaml", "status:\n  phase: Succeeded\n"));
    CHECK_FALSE(crashes("launcher.json", R"({"exit_code": 0, "upload": {"status": "failed"}})"));
    CHECK_FALSE(crashes("go.sh", "status=failed\npython train.py --lr 0.1 && status=ok\n"));
}

TEST_CASE("A rank that is named alone takes the crash of another")
{
    const std::string crash = "Traceback (most recent call last):\n  File \"t.py\", line 3\nRuntimeError: no\n";
    const auto crashes = [&](const std::string& named, const std::string& other, const std::string& content) {
        return hasFinding(onlyRun(loadFiles({{named, plainLog()}, {other, content}}, named)), "crash");
    };
    CHECK(crashes("workerlog.0", "workerlog.5", crash));
    CHECK(crashes("rank_0.log", "rank_1.log", plainLog(1, 30) + crash));
    CHECK_FALSE(crashes("workerlog.0", "workerlog.5", plainLog()));
    CHECK_FALSE(crashes("lora_rank8.log", "lora_rank16.log", crash));
}

TEST_CASE("A test runner's failure after the last step is a crash")
{
    CHECK(outcomeOf(plainLog(), plainLog() + "===== 2 passed, 1 failed in 81.02s =====\n") == "doubt: crash/candidate");
    CHECK(outcomeOf(plainLog(), plainLog() + "===== 3 passed, 2 warnings in 81.02s =====\n") == "pass");
}
