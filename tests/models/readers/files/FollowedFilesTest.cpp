#include "models/readers/files/FollowedFiles.h"
#include "models/sources/Files.h"
#include "tests/models/readers/formats/events/MadeUpEvents.h"
#include "tests/support/Readings.h"
#include "tests/support/Scratch.h"

#include <random>

using namespace lockstep;
using namespace lockstep::test;

namespace {

std::string recordOf(const std::string& name, int step, int index)
{
    const std::string loss = index == 5000 ? "NaN" : std::to_string(2 + 1.0 / (index + 1));
    const bool isDamaged = index == 4500;
    if (name.ends_with(".csv"))
        return (index == 0 ? "step,loss,note\r\n" : "") + std::to_string(step) + ',' + (isDamaged ? "oops" : loss)
               + ",训练中\r\n";
    if (name.ends_with(".jsonl"))
        return R"({"step": )" + std::to_string(step) + R"(, "loss": )" + loss + (isDamaged ? "\n" : "}\n");
    std::string bytes = events::scalar(step, "lr", 0.5F) + events::scalar(step, "loss", std::stof(loss));
    bytes.back() = static_cast<char>(bytes.back() ^ (isDamaged ? 1 : 0));
    return bytes;
}

Reading runsIn(const std::vector<FileContents>& files)
{
    REQUIRE(files.size() == 1);
    REQUIRE(files.front().items.size() == 1);
    return {.runs = {*files.front().runs().at(0)}};
}

} // namespace

TEST_CASE("records followed in random pieces are read once, and equal the file read at once")
{
    const std::string name = GENERATE("metrics.csv", "metrics.jsonl", "events.out.tfevents.1");
    INFO(name);
    std::string bytes;
    for (int index = 0; index < 8000; ++index)
        bytes += recordOf(name, index < 6000 ? index : index - 500, index);

    const Scratch folder;
    std::size_t written = 70'000;
    const auto path = folder.write(name, bytes.substr(0, written));
    FollowedFiles files;
    std::size_t bytesRead = 0;
    const auto follow = [&] {
        bytesRead = 0;
        return runsIn(
            files.read({describeFile(path).source, {.isNamed = true}, [&](std::size_t count) { bytesRead += count; }}));
    };
    follow();
    for (std::mt19937 random(name.size()); written < bytes.size();) {
        const std::string piece = bytes.substr(written, 1 + random() % (random() % 2 == 0 ? 40 : 20'000));
        folder.append(name, piece);
        written += piece.size();
        REQUIRE(follow().runs.size() == 1);
        // Besides the piece, a few kilobytes show that the file is still the same one.
        REQUIRE(bytesRead < piece.size() + 24'000);
    }
    const Reading whole = runsIn(FileReader({describeFile(path).source, {.isNamed = true}}).read());
    CHECK(whole.runs.at(0).replaced.size() == 1);
    CHECK(whole.runs.at(0).series(metric::Loss)->size() == 7499);
    requireSameFacts(follow(), whole);
}
