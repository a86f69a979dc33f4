#include "tests/app/cli/Shell.h"
#include "tests/models/readers/verdict/Pairs.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

struct LogsInDoubt : Shell {
    void write(const std::string& name, const std::string& head, const std::string& fields, double factor = 1) const
    {
        folder.write(name,
                     head + linesOf(1, 40, [&](int step) { return stepLine(step, factor * lossAt(step)) + fields; }));
    }
};

} // namespace

TEST_CASE_METHOD(LogsInDoubt, "The option --reading settles a doubted gate, and refuses a doubt that is not there")
{
    write("a.log", "", " peak mem 10000 MiB");
    write("b.log", "", " peak mem 10.2 GB", 1.0001);
    const QString command = "compare a.log b.log --max-memory-ratio 1 ";
    const Outcome doubted = run(command + "--json");
    CHECK(doubted.json()["verdict"] == "inconclusive");
    CHECK(doubted.json()["comparisons"][0]["checks"].back()["in_doubt"] == true);
    CHECK(run(command).out.contains("in doubt"));

    CHECK(run(command + "--reading memory=this").status == 0);
    CHECK(run(command + "--reading b:memory=other").status == 1);
    for (const char* option : {"a:memory=this", "speed=this", "loss=other", "memory=that"}) {
        const Outcome refused = run(command + "--reading " + option);
        CHECK(refused.status == 2);
        CHECK(refused.err.contains(option));
    }
}

TEST_CASE_METHOD(LogsInDoubt, "The option --set answers a doubt about whose rate or batch a log states")
{
    const auto candidate = [&](const QString& options) {
        return run("compare base.csv b.log --json " + options).json()["runs"][1];
    };
    write("b.log", "world_size=4\n", " step_time 200 ms, samples/s: 80.0");
    CHECK(candidate("")["doubts"].size() == 1);
    for (const int batch : {16, 64}) {
        const nlohmann::json settled = candidate("--set b:global_batch=" + QString::number(batch));
        CHECK(settled["doubts"].empty());
        CHECK(settled["metrics"].contains("samples_per_s_per_device") == (batch == 64));
    }
    write("b.log", "world_size=4\nbatch_size=32\n", " step_time 200 ms");
    CHECK(candidate("")["doubts"].size() == 1);
    CHECK(candidate("--set b:global_batch=32")["doubts"].empty());
}
