#include "models/readers/follow/Follower.h"
#include "models/readers/files/FollowedFiles.h"
#include "models/run/OutputSet.h"
#include "models/sources/Files.h"
#include "tests/models/readers/formats/text/MadeUpLogs.h"
#include "tests/support/Scratch.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

std::string linesOf(int first, int last, double loss = 2)
{
    std::string text;
    for (int step = first; step <= last; ++step)
        text += lossLine(step, std::to_string(loss + 1.0 / step));
    return text;
}

Step lastStepOf(const Follower& follower, std::size_t run = 0)
{
    return stepsOf(*follower.result().runs().at(run)).back();
}

} // namespace

TEST_CASE("following reads only the new bytes of a log")
{
    const Scratch folder;
    const auto path = folder.write("train.log", linesOf(1, 5000));
    FollowedFiles files;
    std::size_t bytesRead = 0;
    const auto read = [&] {
        bytesRead = 0;
        return *files
                    .read(
                        {describeFile(path).source, {.isNamed = true}, [&](std::size_t count) { bytesRead += count; }})
                    .at(0)
                    .runs()
                    .at(0);
    };
    CHECK(stepsOf(read()).size() == 5000);
    CHECK(bytesRead >= std::filesystem::file_size(path));
    read();
    CHECK(bytesRead == 0);

    const std::string more = linesOf(5001, 5100);
    folder.append("train.log", more);
    CHECK((describe(read()) == describe(readLog(linesOf(1, 5100)))));
    // Besides them, a few kilobytes show that the file is still the same one.
    CHECK(bytesRead < more.size() + 24'000);
}

TEST_CASE("a half-written line waits for its end")
{
    const int before = GENERATE(5, 8000);
    const Scratch folder;
    std::string table = "step,loss\n";
    for (int step = 1; step <= before; ++step)
        table += std::to_string(step) + ",2.500\n";
    folder.write("a.log", linesOf(1, before));
    folder.write("b.csv", table);
    Follower follower({folder.path()}, {});
    REQUIRE(follower.poll());
    CHECK_FALSE(follower.poll());

    const std::string line = lossLine(before + 1, "1.234");
    const std::size_t cut = line.find("34 |");
    folder.append("a.log", line.substr(0, cut));
    folder.append("b.csv", std::to_string(before + 1) + ",1.2");
    REQUIRE(follower.poll());
    CHECK(lastStepOf(follower, 0) == before);
    CHECK(lastStepOf(follower, 1) == before);

    folder.append("a.log", line.substr(cut));
    folder.append("b.csv", "34\n");
    REQUIRE(follower.poll());
    CHECK(valuesOf(*follower.result().runs()[0]).back() == 1.234);
    CHECK(valuesOf(*follower.result().runs()[1]).back() == 1.234);
    CHECK(follower.rewritten().empty());
}

TEST_CASE("a file that has long been still is read to its last byte")
{
    const Scratch folder;
    const auto path = folder.write("old.csv", "step,loss\n1,2.5\n2,2.4\n3,2.3");
    std::filesystem::last_write_time(path, std::filesystem::last_write_time(path) - std::chrono::hours(1));
    folder.write("trainer_state.json",
                 "{\"log_history\": [\n{\"step\": 1, \"loss\": 3},\n{\"step\": 2, \"loss\": 2}]}");
    Follower follower({path, folder.path() / "trainer_state.json"}, {});
    follower.poll();
    CHECK(lastStepOf(follower, 0) == 3);
    CHECK(lastStepOf(follower, 1) == 2);
}

TEST_CASE("a log that is cut short, replaced or deleted is followed as it is now")
{
    const Scratch folder;
    const auto path = folder.write("train.log", linesOf(1, 1000));
    Follower follower({path}, {});
    follower.poll();

    SECTION("cut short")
    {
        folder.write("train.log", linesOf(1, 3));
        REQUIRE(follower.poll());
        CHECK(lastStepOf(follower) == 3);
        CHECK(follower.rewritten().size() == 1);
    }
    SECTION("emptied under a job that writes on at its old place")
    {
        folder.write("train.log", std::string(1 << 20, '\0') + linesOf(1001, 1010));
        const std::string half = lossLine(1011, "1.234");
        folder.append("train.log", half.substr(0, half.find("34 |")));
        REQUIRE(follower.poll());
        CHECK(stepsOf(*follower.result().runs().at(0)).front() == 1001);
        CHECK(lastStepOf(follower) == 1010);
        CHECK(follower.rewritten().size() == 1);
    }
    SECTION("replaced by a longer one")
    {
        folder.write("train.log", linesOf(1, 1200, 7));
        REQUIRE(follower.poll());
        CHECK(valuesOf(*follower.result().runs()[0]).front() == 8);
        CHECK(follower.rewritten().size() == 1);
    }
    SECTION("rotated away, and then begun again")
    {
        std::filesystem::rename(path, folder.path() / "train.log.1");
        REQUIRE(follower.poll());
        CHECK(follower.result().runs().empty());
        folder.write("train.log", linesOf(1001, 1010));
        REQUIRE(follower.poll());
        CHECK(stepsOf(*follower.result().runs().at(0)).front() == 1001);
    }
}

TEST_CASE("a growing set of answers that are numbered by step stays a set")
{
    const auto answerOf = [](int step) {
        return R"({"step": )" + std::to_string(step) + R"(, "prompt": "why?", "output": "so", "latency": 0.5})" + '\n';
    };
    std::string answers;
    for (int step = 1; step <= 2000; ++step)
        answers += answerOf(step);
    const Scratch folder;
    Follower follower({folder.write("npu.jsonl", answers)}, {});
    follower.poll();
    folder.append("npu.jsonl", answerOf(2001));
    REQUIRE(follower.poll());
    CHECK(follower.result().runs().empty());
    CHECK(itemsOf<OutputFile>(follower.result().items).at(0)->outputs->responses.size() == 2001);
}

TEST_CASE("JSON lines that are cut short are reported as that")
{
    const Scratch folder;
    const std::string first = "{\"step\": 1, \"loss\": 2.5}\n{\"step\": 2, \"loss\": 2.4}\n";
    Follower follower({folder.write("a.jsonl", first + "{\"step\": 3, \"loss\": 2.3}\n")}, {});
    follower.poll();
    folder.write("a.jsonl", first);
    REQUIRE(follower.poll());
    CHECK(follower.rewritten().size() == 1);
}

TEST_CASE("a table that was emptied under its writer is refused, since its first row may be a tail")
{
    const Scratch folder;
    const std::string hole(GENERATE(100, 1 << 20), '\0');
    Follower follower({folder.write("loss.csv", hole + "01,1.5\n3002,1.4\n3003,1.3\n")}, {});
    follower.poll();
    CHECK(follower.result().runs().empty());
    CHECK(follower.result().skipped.at(0).reason.id() == "unreadable/emptied-table");
}

TEST_CASE("new files in a followed folder become runs, and the others stay the same objects")
{
    const Scratch folder;
    folder.write("base.log", linesOf(1, 50));
    Follower follower({folder.path()}, {});
    follower.poll();
    const RunPtr base = follower.result().runs().at(0);

    std::string chatter;
    while (chatter.size() < 100'000)
        chatter += "waiting for the other nodes\n";
    folder.write("new/chip.log", chatter);
    REQUIRE(follower.poll());
    CHECK(follower.result().runs().size() == 1);
    folder.append("new/chip.log", linesOf(1, 20, 3));
    REQUIRE(follower.poll());
    REQUIRE(follower.result().runs().size() == 2);
    CHECK(follower.result().runs()[0] == base);
    CHECK(lastStepOf(follower, 1) == 20);
}
