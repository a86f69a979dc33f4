#include "tests/support/Loading.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

std::string logOf(const std::string& loss, int steps = 4)
{
    std::string text;
    for (int step = 1; step <= steps; ++step)
        text += "step: " + std::to_string(step) + " loss: " + loss + "\n";
    return text;
}

const char* const Chatter = "loading the model\n";

} // namespace

TEST_CASE("The files of a job's ranks are one run")
{
    const auto [first, second] =
        GENERATE(table<std::string, std::string>({{"workerlog.0", "workerlog.1"},
                                                  {"log.txt", "log.txt.rank1"},
                                                  {"rank_0.log", "rank_1.log"},
                                                  {"rank_0/info.log", "rank_1/info.log"},
                                                  {"attempt_0/0/stdout.log", "attempt_0/1/stdout.log"},
                                                  {"host_0_a.output", "host_1_b.output"}}));
    INFO(first);
    const LoadResult result = loadFiles({{"gpt/" + first, Chatter}, {"gpt/" + second, logOf("2.5")}});
    const Run run = onlyRun(result);
    CHECK(run.name == "gpt");
    CHECK(run.series(metric::Loss)->positions[0].source == 1);
    CHECK(findingsOf(run) == Names{"grouped/ranks"});
    CHECK(result.skipped.empty());
}

TEST_CASE("Ranks that disagree say so, and the lowest is shown")
{
    const Members files{{"workerlog.0", logOf("2.5")}, {"workerlog.1", logOf("3.5")}};
    const Run run = onlyRun(loadFiles(files));
    CHECK(pointsOf(run).back().second == 2.5);
    CHECK(hasFinding(run, "ranks-disagree"));
    CHECK(pointsOf(onlyRun(loadFiles(files, "workerlog.1"))).back().second == 3.5);
}

TEST_CASE("Numbered runs are not taken for ranks")
{
    const auto [first, second] = GENERATE(table<std::string, std::string>({{"lora_rank8.log", "lora_rank16.log"},
                                                                           {"lora_rank1.log", "lora_rank2.log"},
                                                                           {"node0.log", "node1.log"},
                                                                           {"0_gpt.log", "1_gpt.log"},
                                                                           {"a.log", "a_run.log"}}));
    INFO(first);
    CHECK(loadFiles({{first, logOf("2.5")}, {second, logOf("2.5")}}).runs().size() == 2);
}

TEST_CASE("A job's stderr belongs to its stdout")
{
    const Run run = onlyRun(loadFiles({{"job7.err", Chatter}, {"job7.out", logOf("2.5")}}));
    CHECK(run.name == "job7");
    CHECK(run.sources.size() == 2);
}

TEST_CASE("Records of one run in several formats are one run, unless they differ")
{
    const auto state = [](const std::string& records) { return R"({"log_history": [)" + records + "]}"; };
    const std::string first = R"({"step": 1, "loss": 2.54321})";
    Members files{{"sft/checkpoint-1/trainer_state.json", state(first)},
                  {"sft/trainer_state.json", state(first + R"(, {"step": 2, "loss": 2.54321})")},
                  {"sft/train.log", logOf("2.543", 2)}};
    const Run run = onlyRun(loadFiles(files));
    CHECK(run.name == "sft");
    CHECK(pointsOf(run) == Points{{1, 2.54321}, {2, 2.54321}});
    CHECK(hasFinding(run, "grouped/copy"));
    files.back().second = logOf("2.544", 2);
    CHECK(namesOf(loadFiles(files)) == Names{"sft/train", "sft/trainer_state"});
}

TEST_CASE("An MLflow folder is one run with its name and parameters")
{
    const Run run = onlyRun(loadFiles({{"7/metrics/aux_loss", "1700000000000 0.5 1\n"},
                                       {"7/metrics/train/loss", "1700000000000 2.5 1\n1700000001000 2.25 2\n"},
                                       {"7/params/seed", "11"},
                                       {"7/tags/mlflow.runName", "brave-owl"}}));
    CHECK(run.name == "brave-owl");
    CHECK(pointsOf(run) == Points{{1, 2.5}, {2, 2.25}});
    CHECK(pointsOf(run, "aux_loss") == Points{{1, 0.5}});
    CHECK(run.config.number(setting::Seed) == 11);
}

TEST_CASE("Readings of nvidia-smi are the memory of the log that they stand beside")
{
    const std::string readings = GENERATE(as<std::string>(),
                                          "timestamp, memory.total [MiB], memory.used [MiB]\n2024/01/02 03:04:05.1, "
                                          "900 MiB, 300 MiB\n2024/01/02 03:04:06.1, 900 MiB, 200 MiB\n",
                                          "2024/01/02 03:04:05.1, Card, 5 %, 900 MiB, 600 MiB, 300 MiB\n2024/01/02 "
                                          "03:04:06.1, Card, 5 %, 900 MiB, 700 MiB, 200 MiB\n");
    CHECK(runFrom("smi.csv", readings).peakMemoryMib.at(MemoryKind::Device) == 300);
    const LoadResult result = loadFiles({{"a.log", logOf("2")}, {"a_gpu_mem.csv", readings}, {"b.log", logOf("2")}});
    REQUIRE(namesOf(result) == Names{"a", "b"});
    CHECK(result.runs()[0]->peakMemoryMib.at(MemoryKind::Device) == 300);
    CHECK(result.runs()[1]->peakMemoryMib.empty());
}

TEST_CASE("Results in a file beside or below a log are the run's")
{
    const auto [name, content, result] = GENERATE(table<std::string, std::string, std::string>(
        {{"eval_results.txt", "acc = 0.25\n", "eval_acc"},
         {"eval_results.txt", "eval_loss = 0.25\n", "eval_loss"},
         {"owl_test.log", "precision: 16\nacc: 0.5\nacc: 0.25\n", "test_acc"},
         {"eval/metrics.json", R"({"f1": 0.25})", "f1"},
         {"summary/summary_20310102.csv", "dataset,version,metric,mode,owl\nquiz,-,score,gen,0.25\n", "quiz_score"}}));
    INFO(name);
    const LoadResult loaded = loadFiles({{"owl_train.log", logOf("2.5")}, {name, content}});
    CHECK(onlyRun(loaded).results == std::map<std::string, double>{{result, 0.25}});
    CHECK(loaded.skipped.empty());
}

TEST_CASE("A file of speeds belongs to the log that has the same timings")
{
    const auto runsWith = [](const std::string& last) {
        return loadFiles({{"owl.csv", "step,loss,data_time\n1,3,0.5\n2,2,0.2\n3,1,0.3\n"},
                          {"owl_speed.csv", "step,step_time,data_time\n1,4,0.5\n2,2,0.2\n3,2," + last + '\n'}})
            .runs()
            .size();
    };
    CHECK(runsWith("0.3") == 1);
    CHECK(runsWith("0.4") == 2);
}
