#include "models/readers/formats/wandb/WandbFile.h"
#include "tests/models/readers/formats/wandb/MadeUpRuns.h"
#include "tests/support/Loading.h"

#include <cmath>

using namespace lockstep;
using namespace lockstep::test;
using namespace lockstep::test::wandb;
using namespace std::string_literals;

namespace {

Run wandbRun(const Records& records)
{
    return runFrom("run-x1.wandb", wandbFileOf(records));
}

bool hasTrouble(const LoadResult& result)
{
    return std::ranges::any_of(result.skipped, &Skipped::isTrouble);
}

} // namespace

TEST_CASE("A W&B chunk has zlib's checksum of its type and data")
{
    MemoryStream file(":W&B\xE1\xBE\0"s + events::bytesOf<std::uint32_t>(0x3BB06ECF)
                      + "\x05\0\x01\x92\x01\x02\x08\x03"s);
    CHECK(decodeWandb(file).exitCode == 3);
}

TEST_CASE("A W&B run has its name, curves, config, summary and memory")
{
    const Run run = wandbRun(
        {start("brave-owl", item("model", R"({"num_layers": 4, "old": 1})") + item("hub_token", R"("LEAK1234")")
                                + item("seq_length", "512") + item("gone", "1") + item("_wandb", R"({"cli": 1})")),
         nested(5, item("model", R"({"num_layers": 8})") + item("gone", "", 2)), console(std::string(100'000, 'x')),
         history(0, item("train", R"({"loss": 2.5})") + item("_timestamp", "1800000000")),
         history(10, nestedItem("train", "loss", "NaN") + item("image", R"({"_type": "image-file", "width": 9})")),
         history(20, item("train/loss", R"("Infinity")") + item("note", R"("12")")),
         nested(7, item("gpu.process.0.memoryAllocatedBytes", "2097152", 3)
                       + item("gpu.1.memoryAllocatedBytes", "9e9", 3)),
         nested(3, item("accuracy", "0.75")), exitWith(0)});
    CHECK(run.name == "brave-owl");
    REQUIRE(pointsOf(run).size() == 3);
    CHECK(pointsOf(run)[0] == std::pair(0.0, 2.5));
    CHECK(std::isnan(pointsOf(run)[1].second));
    CHECK(pointsOf(run)[2] == std::pair(20.0, HUGE_VAL));
    CHECK_FALSE(run.series("image/width"));
    CHECK_FALSE(run.series("note"));
    CHECK(run.config.number(setting::Layers) == 8);
    CHECK(run.config.number(setting::SeqLen) == 512);
    CHECK(run.config.find("arg.hub_token")->text == "MASKED");
    for (const char* key : {"arg.gone", "arg.model.old", "arg._wandb.cli"})
        CHECK_FALSE(run.config.find(key));
    CHECK(run.results.at("accuracy") == 0.75);
    CHECK(run.peakMemoryMib.at(MemoryKind::Device) == 2);
    CHECK(findingsOf(run).empty());
}

TEST_CASE("A trainer's own counter is a W&B run's step, unless it starts again")
{
    const auto counted = [](const std::string& name, const std::vector<int>& counts) {
        Records records{exitWith(0)};
        for (int row = 0; const int count : counts) {
            records.push_back(history(row++, item("loss", "2") + item(name, std::to_string(count))));
            records.push_back(history(row++, item("val_loss", "3")));
        }
        return wandbRun(records);
    };
    const Run own = counted("trainer/global_step", {10, 20});
    CHECK(pointsOf(own) == Points{{10, 2}, {20, 2}});
    CHECK(pointsOf(own, metric::EvalLoss) == Points{{10, 3}, {20, 3}});
    CHECK_FALSE(hasFinding(own, "assumed-step/rows"));

    const Run rows = counted("step", {1, 2, 1});
    CHECK(pointsOf(rows) == Points{{0, 2}, {2, 2}, {4, 2}});
    CHECK(hasFinding(rows, "assumed-step/rows"));
}

TEST_CASE("A W&B run that failed, has no end, or is cut or damaged says so")
{
    CHECK(hasFinding(runFrom("a.wandb", runFile({}, 5, {exitWith(1)})), "crash"));
    CHECK(hasFinding(runFrom("a.wandb", runFile({}, 0, {exitWith(1)})), "no-steps"));
    CHECK(hasFinding(runFrom("a.wandb", runFile({}, 5, {})), "bad-record/no-end"));

    const std::string endless = runFile({}, 5, {});
    const Run cut = runFrom("a.wandb", endless.substr(0, endless.size() - GENERATE(1, 20)));
    CHECK(pointsOf(cut).size() == 4);
    CHECK(findingsOf(cut) == Names{"bad-record/cut-off-event"});

    std::string flipped = runFile({history(0, item("loss", "100")), console(std::string(40'000, 'x'))}, 5);
    flipped[1000] ^= 1;
    const Run damaged = runFrom("a.wandb", flipped);
    CHECK(pointsOf(damaged).size() == 6);
    CHECK(findingsOf(damaged).back() == "bad-record/checksum");
    CHECK(refusalOf("a.wandb", wandbFileOf(Records{"\xFF"})) == "bad-record/checksum");
}

TEST_CASE("A W&B run's folder is one run")
{
    const auto folderWith = [](const std::string& file, const std::string& printed) {
        return loadFiles({{"wandb/run-1-x1/run-x1.wandb", file},
                          {"wandb/run-1-x1/files/output.log", printed},
                          {"wandb/run-1-x1/files/config.yaml", "seed:\n  value: 1\n"},
                          {"wandb/run-1-x1/logs/debug.log",
                           "Traceback (most recent call last):\n  File \"a.py\", line 1\nOSError: no conda\n"}});
    };
    const std::string file = runFile({start("owl")}, 3);
    const std::string same = "step 1 loss 99.0 lr 0.1\nstep 2 loss 98.0 lr 0.1\nstep 3 loss 97.0 lr 0.1\n";
    const std::string onOtherAxis =
        "step 50/500 loss 99.0 lr 0.1\nstep 100/500 loss 98.0 lr 0.1\nstep 150/500 loss 97.0 lr 0.1\n";
    for (const std::string& printed : {same, onOtherAxis, "hello\n"s, ""s}) {
        const LoadResult result = folderWith(file, printed);
        const Run run = onlyRun(result);
        CHECK(run.name == "owl");
        CHECK(pointsOf(run) == Points{{1, 99}, {2, 98}, {3, 97}});
        CHECK((run.series(metric::Lr) != nullptr) == (printed == same));
        CHECK_FALSE(hasFinding(run, "incomplete"));
        CHECK_FALSE(hasTrouble(result));
    }
    CHECK(hasFinding(onlyRun(folderWith(file, onOtherAxis + "RuntimeError: CUDA out of memory.\n")), "out-of-memory"));
    for (const std::string& idle : {runFile({}, 0), runFile({}, 0, {}), ""s}) {
        CHECK(pointsOf(onlyRun(folderWith(idle, same))).size() == 3);
        CHECK_FALSE(hasTrouble(folderWith(idle, same)));
    }
    CHECK(hasTrouble(loadFiles({{"a/run-a.wandb", file}, {"b/run-b.wandb", ""}})));
    CHECK(loadFiles({{"train.log", same}, {"wandb/run-1-x1/run-x1.wandb", file}}).runs().size() == 1);
    CHECK(loadFiles({{"wandb/run-1-a/run-a.wandb", file}, {"wandb/run-2-b/run-b.wandb", file}}).runs().size() == 2);
}

TEST_CASE("A W&B record whose step is damaged leaves no metric behind")
{
    MemoryStream file(wandbFileOf(Records{nested(2, item("loss", "2") + nested(2, "\x08\x80"))}));
    CHECK(decodeWandb(file).run.keys.empty());
}

TEST_CASE("A W&B metric's name is UTF-8, also inside an object")
{
    MemoryStream file(wandbFileOf(Records{history(0, item("train", "{\"caf\xE9 loss\": 2}"))}));
    const WandbFile read = decodeWandb(file);
    MemoryStream copy(encodeWandb(read));
    CHECK(decodeWandb(copy).run.keys == read.run.keys);
}
