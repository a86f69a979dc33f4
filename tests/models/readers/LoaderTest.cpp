#include "models/readers/SharedColumns.h"
#include "models/readers/files/FormatReader.h"
#include "models/sources/Limits.h"
#include "models/sources/RawLines.h"
#include "tests/support/Loading.h"

#include <cmath>
#include <random>
#include <thread>

using namespace lockstep;
using namespace lockstep::test;

namespace {

const char* const Curve = "step,loss\n1,2.5\n2,2.4\n";

} // namespace

TEST_CASE("Runs are named by file or folder, in natural order, and uniquely")
{
    CHECK(namesOf(loadFiles({{"run10.csv", Curve},
                             {"run2.csv.gz", compressed("gzip", Curve)},
                             {"lr0.5/logs/metrics.csv", Curve},
                             {"gpu/gpt.csv", Curve},
                             {"npu/gpt.csv", Curve},
                             {"x.csv", Curve},
                             {"x.tsv", Curve}}))
          == Names{"gpu/gpt", "lr0.5", "npu/gpt", "run2", "run10", "x.csv", "x.tsv"});
    const Scratch scratch;
    const auto path = scratch.write("a.csv", Curve);
    CHECK(namesOf(load({path, path})) == Names{"a", "a (2)"});
}

TEST_CASE("Runs of a folder keep equal columns once")
{
    const Scratch scratch;
    std::vector<RunPtr> runs;
    SharedColumns columns;
    for (const char* table : {"step,loss,lr\n1,2.5,0.1\n2,2.4,0.2\n", "step,loss,lr\n1,2.5,0.1\n2,2.3,0.2\n"})
        runs.push_back(columns.compacted(*load({scratch.write("a.csv", table)}).runs().at(0)));
    const auto valuesOf = [&](std::size_t run, const char* name) { return runs[run]->series(name)->values; };
    CHECK(valuesOf(1, metric::Lr).sharesBlock(valuesOf(0, metric::Lr), 0));
    CHECK(valuesOf(0, metric::Loss).back() == 2.4);
    CHECK(valuesOf(1, metric::Loss).back() == 2.3);
    CHECK(runs[1]->series(metric::Lr)->steps.sharesBlock(runs[0]->series(metric::Loss)->steps, 0));
}

TEST_CASE("Bad files say why, and the others still load")
{
    const Scratch scratch;
    scratch.write("all/good.csv", Curve);
    scratch.write("all/empty.log", "");
    scratch.write("all/noise.log", "\1\2\3\4\5\6");
    scratch.write("all/notes.txt", "Ask about the cluster.\n");
    std::filesystem::resize_file(scratch.write("all/weights.safetensors", ""), 64 * limit::Mebibyte);
    const LoadResult result = load({scratch.path() / "all", scratch.path() / "gone.log"});
    CHECK(namesOf(result) == Names{"good"});
    Names told;
    for (const Skipped& skipped : result.skipped)
        told.push_back(skipped.source.fileName() + " " + skipped.reason.id() + (skipped.isTrouble ? "!" : ""));
    CHECK(told
          == Names{"empty.log not-a-log/empty!", "noise.log not-a-log/binary!", "notes.txt not-a-log/text",
                   "weights.safetensors not-a-log/kind", "gone.log unreadable/missing!"});
}

TEST_CASE("A folder without logs is trouble")
{
    const LoadResult result = loadFiles({{"picture.png", "x"}});
    CHECK(result.skipped.back().reason.id() == "not-a-log/folder");
    CHECK(result.skipped.back().isTrouble);
}

TEST_CASE("Archives read like folders, however they are nested")
{
    const Members files{{"sub/b.csv", Curve},
                        {"sub/a.csv", Curve},
                        {"sub/config.json", R"({"seed": 4})"},
                        {"__MACOSX/sub/._a.csv", "\1\2"}};
    for (const std::string& bytes : {packed("zip", files), packed("7zip", files), packed("ustar", files, "xz"),
                                     packed("ustar", {{"in.zip", packed("zip", files)}}, "zstd"),
                                     packed("zip", {{"in.7z", packed("7zip", files)}})}) {
        const LoadResult result = loadFiles({{"sent", bytes}}, "sent");
        REQUIRE(namesOf(result) == Names{"a", "b"});
        CHECK(result.runs()[0]->config.number(setting::Seed) == 4);
        CHECK(result.skipped.empty());
    }
}

TEST_CASE("Names in GBK show correctly, in a zip and on disk")
{
    std::string zip = packed("zip", {{"WXYZ.csv", Curve}});
    for (auto at = zip.find("WXYZ"); at != std::string::npos; at = zip.find("WXYZ"))
        zip.replace(at, 4, "\xBB\xF9\xCF\xDF");
    CHECK(runFrom("a.zip", zip).name == "基线");
    const Scratch scratch;
    const auto path = scratch.write("\xBB\xF9\xCF\xDF.csv", Curve);
    CHECK(namesOf(load({scratch.path()})) == Names{"基线"});
    std::filesystem::remove(path); // Qt can't name it
}

TEST_CASE("Archives nested too deep are refused")
{
    std::string bytes = packed("zip", {{"a.csv", Curve}});
    for (std::size_t depth = 1; depth < limit::ArchiveDepth; ++depth)
        bytes = packed("zip", {{"in.zip", bytes}});
    CHECK(runFrom("deep.zip", bytes).name == "a");
    CHECK(refusalOf("deep.zip", packed("zip", {{"in.zip", bytes}})) == "limit/archive-depth");
}

TEST_CASE("A compressed file that was cut short keeps its beginning")
{
    std::mt19937 random(1);
    std::string text = "step,loss\n";
    for (int step = 1; step <= 30'000; ++step)
        text += std::to_string(step) + ",2." + std::to_string(1000 + random() % 9000) + "\n";
    const std::string bytes = compressed("gzip", text);
    const Run run = runFrom("a.csv.gz", bytes.substr(0, bytes.size() * 3 / 4));
    CHECK(pointsOf(run).size() > 5000);
    CHECK(hasFinding(run, "bad-record/damaged-file"));
}

TEST_CASE("Progress reaches the whole, and a cancelled load gives nothing")
{
    const Scratch scratch;
    scratch.write("a.csv", Curve);
    scratch.write("b.png", "12345");
    LoadProgress last;
    load({scratch.path()}, {.onProgress = [&](const LoadProgress& progress) { last = progress; }});
    CHECK(last.bytesInAll == 27);
    CHECK(last.bytesRead == 27);

    const std::stop_source stop;
    const LoadResult result =
        load({scratch.path()}, {.onProgress = [&](const LoadProgress&) { stop.request_stop(); }}, stop.get_token());
    CHECK(result.cancelled);
    CHECK(result.runs().empty());
}

TEST_CASE("The bundled example and pasted text load, with their raw lines")
{
    const LoadResult example = load({":/example/logs"});
    CHECK(example.runs().size() == 4);
    for (const RunPtr& run : {example.runs().at(0), loadText(Curve, "Pasted").runs().at(0)}) {
        const Position position = run->series(metric::Loss)->positions.back();
        const RawLines raw = readRawLines(run->sources.at(position.source), position, 1);
        CHECK(raw.lines.at(raw.target).number == position.line);
    }
}

TEST_CASE("A bad file that is both named and in a named folder is listed once")
{
    const Scratch scratch;
    scratch.write("all/good.csv", Curve);
    const auto notes = scratch.write("all/notes.txt", "Ask about the cluster.\n");
    const LoadResult result = load({scratch.path() / "all", notes});
    REQUIRE(result.skipped.size() == 1);
    CHECK(result.skipped[0].isTrouble);
}

TEST_CASE("NaN and infinity as Windows prints them are not the number 1")
{
    for (const std::string word : {"1.#QNAN", "-1.#IND", "-1.#IND00e+000", "1.#R", "-nan(ind)", "1.#INF", "1.#INF00"}) {
        INFO(word);
        for (const Run& run : {runFrom("a.log", "step 1 loss 2.5 lr 0.1\nstep 2 loss " + word + " lr 0.1\n"),
                               runFrom("a.csv", "step,loss,lr\n1,2.5,0.1\n2," + word + ",0.1\n")}) {
            REQUIRE(pointsOf(run).size() == 2);
            const double value = pointsOf(run)[1].second;
            CHECK((word.starts_with("1.#INF") ? std::isinf(value) : std::isnan(value)));
            CHECK(pointsOf(run, metric::Lr).size() == 2);
        }
    }
}

TEST_CASE("Tables are told from logs that a dialect could read")
{
    const Scratch scratch;
    CHECK(needsNoDialect({.path = scratch.write("a.csv", Curve)}));
    CHECK(
        needsNoDialect({.path = scratch.write("a.txt", "{\"step\": 1, \"loss\": 2.5}\n{\"step\": 2, \"loss\": 2}\n")}));
    CHECK_FALSE(needsNoDialect({.path = scratch.write("a.log", "k=1 J=2.5\nk=2 J=2.25\n")}));
}

TEST_CASE("Headerless columns may start with an epoch and a step")
{
    const Run run = runFrom("a.csv", "0,1,4.5\n0,2,4.25\n0,3,4.0\n1,4,3.75\n1,5,3.5\n");
    CHECK(pointsOf(run) == Points{{1, 4.5}, {2, 4.25}, {3, 4}, {4, 3.75}, {5, 3.5}});
}

TEST_CASE("a long load shows the runs that it has so far, and then gives them all")
{
    const Scratch scratch;
    const std::size_t count = 2 * std::thread::hardware_concurrency() + 4;
    for (std::size_t number = 0; number < count; ++number)
        scratch.write("model" + std::to_string(number) + ".csv", Curve + ("3," + std::to_string(number) + '\n'));
    std::vector<std::size_t> shown;
    bool hasDawdled = false;
    LoadOptions options;
    options.onProgress = [&](const LoadProgress& progress) {
        if (progress.bytesRead > 0 && !std::exchange(hasDawdled, true))
            std::this_thread::sleep_for(std::chrono::milliseconds(300));
    };
    options.onRunsSoFar = [&](const std::vector<RunPtr>& runs) { shown.push_back(runs.size()); };
    CHECK(load({scratch.path()}, options).runs().size() == count);
    REQUIRE(!shown.empty());
    CHECK(shown.front() < count);
}
