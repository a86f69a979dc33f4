#include "models/readers/formats/events/EventReader.h"

#include "tests/models/readers/formats/events/MadeUpEvents.h"
#include "tests/support/Loading.h"
#include "tests/support/Readings.h"

#include <bit>
#include <random>

using namespace lockstep;
using namespace lockstep::test;
using namespace lockstep::test::events;
using namespace std::string_literals;

namespace {

std::string curve(int first, int last, float value, const std::string& tag = "loss")
{
    std::string bytes;
    for (int step = first; step <= last; ++step)
        bytes += scalar(step, tag, value);
    return bytes;
}

std::string tensor(char type, const std::string& fields)
{
    return nested(8, "\x08"s + type + fields);
}

} // namespace

TEST_CASE("The checksum is the masked CRC-32C")
{
    CHECK(recordChecksum("123456789") == std::rotr(0xE3069283U, 15) + 0xA282EAD8U);
}

TEST_CASE("An event file that grows reads as it would at once")
{
    std::string bytes;
    for (const auto& [first, last] : {std::pair(0, 90), std::pair(60, 127)}) {
        for (int step = first; step <= last; ++step) {
            const auto value = static_cast<float>(first + step);
            bytes += scalar(step, "lr", value) + scalar(step, "loss", 1 / value) + scalar(step, "grad_norm", value);
            bytes += step % 25 == 0 ? scalar(step, "eval/loss", value) : "";
        }
    }
    bytes[1000] = '!';
    const std::size_t pieceBytes = GENERATE(1, 13, 50, 777);
    const auto reader = eventReader(true);
    for (std::size_t start = 0; start < bytes.size(); start += pieceBytes) {
        MemoryStream more(bytes.substr(start, pieceBytes));
        reader->read(more);
        if (start % 100 == 0) {
            for (const Run& run : reader->snapshot().runs)
                CHECK(!hasFinding(run, "bad-record/cut-off-event"));
        }
    }
    MemoryStream all(bytes);
    const Reading whole = eventReader(false)->readOn(all);
    REQUIRE(pointsOf(whole.runs.at(0)).size() > 120);
    requireSameFacts(reader->snapshot(), whole);
}

TEST_CASE("Every encoding of a scalar is read, and nothing else")
{
    const std::string bytes =
        scalar(0, "loss", 1.5F) + record(1, "loss", tensor(1, nested(4, bytesOf(2.5F))))
        + record(2, "loss", tensor(2, nested(6, bytesOf(3.5)))) + record(3, "loss", tensor(1, "\x2D" + bytesOf(4.5F)))
        + record(4, "loss", tensor(19, nested(4, "\x00\x3E"s))) + record(5, "loss", tensor(14, nested(13, "\xC0\x7F")))
        + record(6, "loss", tensor(9, nested(10, "\x07")))
        + record(7, "loss", tensor(1, nested(5, bytesOf(1.F) + bytesOf(2.F))))
        + record(0, "args/text_summary", tensor(7, nested(8, R"({"seed": 42})")));
    const Run run = runFrom("anything", bytes);
    CHECK(pointsOf(run) == Points{{0, 1.5}, {1, 2.5}, {2, 3.5}, {3, 4.5}, {4, 1.5}, {5, 1.5}, {6, 7}});
    CHECK(run.config.number(setting::Seed) == 42);
}

TEST_CASE("Events after a damaged one are read, at any split")
{
    std::string bytes = curve(1, 6, 2.F);
    const std::size_t size = bytes.size() / 6;
    bytes[size + 20] ^= 1;
    bytes[3 * size] ^= 1;
    bytes.pop_back();
    std::mt19937 random(2);
    for (int trial = 0; trial < 10; ++trial) {
        MemoryStream stream(bytes, 1 + random() % 60);
        const Run run = eventReader(false)->readOn(stream).runs.at(0);
        CHECK(pointsOf(run) == Points{{1, 2}, {3, 2}, {5, 2}});
        CHECK(findingsOf(run) == Names{"bad-record/checksum", "bad-record/cut-off-event"});
    }
}

TEST_CASE("A run's event files are joined, and a resume replaces what it repeats")
{
    const Run run = onlyRun(loadFiles({{"gpt/events.out.tfevents.100.a", curve(1, 3, 2.F)},
                                       {"gpt/events.out.tfevents.200.a", curve(3, 4, 1.F)},
                                       {"gpt/events.out.tfevents.300.a", curve(4, 4, 5.F, "eval/loss")}}));
    CHECK(run.name == "gpt");
    CHECK(pointsOf(run) == Points{{1, 2}, {2, 2}, {3, 1}, {4, 1}});
    CHECK(pointsOf(run, metric::EvalLoss) == Points{{4, 5}});
    CHECK(run.series(metric::Loss)->positions.back().source == 1);
    CHECK(hasFinding(run, "restart"));
}

TEST_CASE("Two whole runs in one folder of event files stay two")
{
    CHECK(loadFiles({{"events.out.tfevents.100.a", curve(1, 9, 2.F)}, {"events.out.tfevents.200.a", curve(1, 9, 1.F)}})
              .runs()
              .size()
          == 2);
}

TEST_CASE("The loss in a validation folder is the evaluation's")
{
    const auto [training, validation] =
        GENERATE(table<std::string, std::string>({{"train", "validation"}, {"loss_train", "loss_val"}}));
    const Run run = onlyRun(loadFiles({{"net/" + training + "/events.out.tfevents.1.a", curve(0, 1, 2.F)},
                                       {"net/" + validation + "/events.out.tfevents.1.a", curve(0, 1, 3.F)}}));
    CHECK(run.name == "net");
    CHECK(pointsOf(run) == Points{{0, 2}, {1, 2}});
    CHECK(pointsOf(run, metric::EvalLoss) == Points{{0, 3}, {1, 3}});
}

TEST_CASE("A Git LFS pointer is named as one")
{
    CHECK(refusalOf("events.out.tfevents.1", "version https://git-lfs.github.com/spec/v1\nsize 5\n")
          == "unreadable/lfs-pointer");
}
