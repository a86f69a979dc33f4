#include "models/readers/formats/json/JsonReader.h"

#include "models/readers/json/JsonValue.h"
#include "models/sources/Limits.h"
#include "tests/models/readers/formats/Inputs.h"
#include "tests/support/Loading.h"

#include <cmath>
#include <random>

using namespace lockstep;
using namespace lockstep::test;

namespace {

bool isTakenForJson(const std::string& text)
{
    OpenFile file = inputOf("a.log", text);
    return probeJson(file).score != Score::None;
}

} // namespace

TEST_CASE("Every shape of JSON gives the same curve")
{
    const std::string text = GENERATE(
        as<std::string>(), "{\"step\": 2, \"loss\": 2.5}\n{\"step\": 10, \"loss\": 2.25}\n",
        "{\"args\": {\"seed\": 3, \"steps\": 10}}\n{\"step\": 2, \"metrics\": {\"loss\": 2.5}}\n{\"step\": "
        "10, \"metrics\": {\"loss\": 2.25}}",
        "{\n \"step\": 2,\n \"loss\": 2.5\n}\n{\n \"step\": 10,\n \"loss\": 2.25\n}\n",
        R"([{"step": "2", "train": {"loss": "2.5"}}, {"step": "10", "train": {"loss": "2.25"}}])",
        R"({"name": "x", "history": [{"iter": 2, "loss": 2.5}, {"iter": 10, "loss": 2.25}]})",
        R"({"steps": [2, 10], "train_losses": [2.5, 2.25], "betas": [0.9, 0.95, 0.5]})",
        R"({"steps": [2, 10], "loss": {"train": [2.5, 2.25], "val": [3, 2]}, "acc": {"train": [0.1, 0.2]}})",
        R"({"train": {"step": [2, 10], "loss": [2.5, 2.25]}, "val": {"step": [10], "loss": [9]}})",
        R"({"step": {"0": 2, "1": 10}, "loss": {"0": 2.5, "1": 2.25}})",
        R"([{"step": 2, "loss": 2.5}, {"step": 10, "loss": 2.25}, {"event": "done", "step": 10, "loss": 9}])",
        R"([{"epoch": 2, "loss": 2.5, "batch_losses": [1, 2]}, {"epoch": 10, "loss": 2.25, "batch_losses": [1, 2]}])",
        R"({"loss": [[2, 2.5], [10, 2.25]]})", R"({"loss": [{"step": 2, "value": 2.5}, {"step": 10, "value": 2.25}]})",
        R"({"10": {"loss": 2.25}, "2": {"loss": 2.5}})", R"({"step10": 2.25, "step2": 2.5})",
        R"([[1700000000.5, 2, 2.5], [1700000001.5, 10, 2.25]])");
    INFO(text);
    CHECK(pointsOf(runFrom("a.json", text)) == Points{{2, 2.5}, {10, 2.25}});
}

TEST_CASE("A trainer state has bare NaN, evaluations and a closing mean")
{
    const Run run = runFrom("trainer_state.json", R"({"max_steps": 40, "log_history": [
        {"epoch": 0.1, "loss": 2.5, "grad_norm": 1.5, "step": 10},
        {"epoch": 0.1, "eval_loss": 2.75, "step": 10},
        {"epoch": 0.2, "loss": 0.0, "grad_norm": NaN, "learning_rate": -Infinity, "step": 20},
        {"epoch": 0.2, "train_loss": 1.25, "train_runtime": 9, "train_samples_per_second": 4, "step": 21}]})");
    REQUIRE(pointsOf(run).size() == 2);
    CHECK(std::isnan(pointsOf(run)[1].second));
    CHECK(run.series(metric::Loss)->positions[1].line == 4);
    CHECK(run.series(metric::Loss)->averaging.kind == Averaging::Kind::IntervalMean);
    CHECK(pointsOf(run, metric::EvalLoss) == Points{{10, 2.75}});
    CHECK_FALSE(run.series(metric::SamplesPerS));
    CHECK(run.stepOrigin == 1);
    CHECK(run.plannedLastStep == 40);
}

TEST_CASE("Known JSON lines have their units and averaging")
{
    const Run swift =
        runFrom("logging.jsonl",
                R"j({"loss": 2.5, "global_step/max_steps": "1/9", "memory(GiB)": 2, "train_speed(iter/s)": 4}
{"loss": 2.4, "global_step/max_steps": "5/9", "memory(GiB)": 3, "train_speed(iter/s)": 5}
{"global_step": 5, "log_history": [{"loss": 2.5, "step": 1}]}
)j");
    CHECK(pointsOf(swift, metric::StepTimeMs) == Points{{1, 250}, {5, 200}});
    CHECK(swift.peakMemoryMib.at(MemoryKind::Reserved) == 3072);
    CHECK(swift.plannedLastStep == 9);

    const Run libai = runFrom("metrics.json", R"({"data_time": 0.1, "iteration": 0, "total_loss": 9}
{"data_time": 0.1, "eta_seconds": 5, "iteration": 1, "time": 0.5, "total_loss": 8})");
    CHECK(libai.series(metric::Loss)->averaging == Averaging{Averaging::Kind::WindowMedian, 20});
    CHECK(libai.stepOrigin == 0);

    const Run mmengine =
        runFrom("scalars.json", R"({"loss": 3, "time": 0.5, "data_time": 0.1, "memory": 700, "iter": 10, "step": 10}
{"loss": 2, "time": 0.25, "data_time": 0.1, "memory": 600, "iter": 20, "step": 20})");
    CHECK(pointsOf(mmengine, metric::StepTimeMs) == Points{{10, 500}, {20, 250}});
    CHECK(mmengine.peakMemoryMib.at(MemoryKind::Allocated) == 700);
}

TEST_CASE("Baseline files count their steps as their tests do")
{
    CHECK(pointsOf(runFrom("a.json",
                           R"({"lm loss": {"start_step": 0, "step_interval": 5, "values": [9.5, 9, 8]}, "avg": 1})"))
          == Points{{1, 9.5}, {6, 9}, {11, 8}});
    CHECK(pointsOf(runFrom("a.json", R"({"lm loss:": {"values": [9.5, 9]}})")) == Points{{1, 9.5}, {2, 9}});

    const Run golden = runFrom("a.json", R"({
        "lm loss": {"start_step": 1, "step_interval": 1, "values": {"1": "nan", "2": 9.5, "3": "nan"}},
        "iteration-time": {"start_step": 1, "step_interval": 1, "values": {"1": "nan", "2": 0.25, "3": "nan"}}})");
    CHECK(pointsOf(golden) == Points{{2, 9.5}});
    CHECK(pointsOf(golden, metric::StepTimeMs) == Points{{2, 250}});

    const Run mindspeed = runFrom("a.json", R"({"lm loss": [2.5, 2], "time info": [900, 400],
        "memo info": [{"rank": 0, "max allocated memory": 70}, {"rank": 1, "max allocated memory": 80}]})");
    CHECK(pointsOf(mindspeed, metric::StepTimeMs) == Points{{1, 900}, {2, 400}});
    CHECK(mindspeed.peakMemoryMib.at(MemoryKind::Allocated) == 80);
}

TEST_CASE("Runs in one document go by their keys")
{
    CHECK(namesOf(loadFiles({{"a.json", R"({"adam": {"loss": [2.5, 2]}, "sgd": {"loss": [3.5, 3]}})"}}))
          == Names{"adam", "sgd"});
}

TEST_CASE("A list of another length is not given steps that it may not have")
{
    const Run run = runFrom("a.json", R"({"train_loss": [4.5, 4, 3, 2], "val_loss": [4.5, 3]})");
    CHECK_FALSE(run.series(metric::EvalLoss));
    CHECK(hasFinding(run, "left-out/no-steps"));
}

TEST_CASE("Damaged JSON keeps what can be trusted")
{
    const Run cut = runFrom("a.json", R"([{"step": 1, "loss": 12.5}, {"step": 2, "loss": 1)");
    CHECK(pointsOf(cut) == Points{{1, 12.5}});
    CHECK(hasFinding(cut, "bad-record/cut-off"));

    std::string lines;
    for (int step = 1; step <= 9; ++step)
        lines += R"({"step": )" + std::to_string(step) + (step == 4 ? R"(, "loss": 2.x})" : R"(, "loss": 2})") + "\n";
    const Run torn = runFrom("a.jsonl", lines);
    CHECK(pointsOf(torn).size() == 8);
    CHECK(torn.findings.at(0).position->line == 4);
}

TEST_CASE("JSON that is no run says what it is")
{
    CHECK(refusalOf("a.json", std::string(5000, '[')) == "limit/json-depth");
    CHECK(refusalOf("a.json", R"({"seed": 1})") == "not-a-log/settings");
    CHECK(refusalOf("a.json", R"([{"custom_id": "a", "url": "/v1/completions"}])") == "not-a-log/no-answers");
    CHECK_FALSE(isTakenForJson("[12:00:01] step 1 loss 2\n"));
    CHECK_FALSE(isTakenForJson("{\"seed\": 1}\nstep 1 loss 2\n"));
    CHECK_FALSE(isTakenForJson("{'loss': 2.5}\n{'loss': 2.4}\n"));
}

TEST_CASE("JSON lines read the same at any split")
{
    std::mt19937 random(8);
    std::string text;
    for (int step = 1; step <= 200; ++step)
        text += R"({"step": )" + std::to_string(step) + R"(, "loss": 2.)" + std::to_string(random() % 999) + "}\r\n";
    const auto read = [&](std::size_t largestRead) {
        MemoryStream stream(text, largestRead);
        OpenFile file = inputOf("a.jsonl", text);
        return pointsOf(*probeJson(file).reader(stream).runs().at(0));
    };
    CHECK(read(std::string::npos).size() == 200);
    for (int trial = 0; trial < 10; ++trial)
        CHECK(read(1 + random() % 40) == read(std::string::npos));
}

TEST_CASE("JSON with too many values is refused, also where several documents share them")
{
    JsonParser parser("[1, 2] [3]");
    CHECK(parser.next(limit::JsonValues - 3).items.size() == 2);
    CHECK_THROWS_WITH(parser.next(parser.valueCount()), "limit/json-values");
}
