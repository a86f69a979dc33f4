#include "models/sources/Archive.h"

#include "models/sources/Encoding.h"
#include "models/sources/GzipStream.h"
#include "tests/support/Archives.h"
#include "tests/support/Catch.h"

using namespace lockstep;
using namespace lockstep::test;
using namespace std::string_literals;

namespace {

/// The text as far as it can be read, and then the id of what stopped it.
std::string unpacked(const std::string& bytes)
{
    const auto budget = std::make_shared<ReadBudget>(bytes.size());
    try {
        auto input = Archive::decompressed(std::make_shared<MemoryStream>(bytes), budget);
        if (!Archive::isArchive(input->peek(Archive::HeadBytes))) {
            SalvageStream text(decodeText(input));
            const std::string all = readAll(text, 1 << 24);
            return all + (text.damage() ? text.damage()->id() : "");
        }
        Archive archive(input, budget);
        archive.next();
        return readAll(archive, 1 << 24);
    } catch (const ReadError& error) {
        return error.message().id();
    }
}

} // namespace

TEST_CASE("Joined gzips with names and padding are read, wherever the reads end")
{
    std::string named = compressed("gzip", "loss 2\n");
    named[3] = 0x0C; // it has an extra field and a name
    named.insert(10, "\2\0BCtrain.log\0"s);
    const std::string bytes = named + compressed("gzip", "loss 1\n") + named + std::string(20, 0);
    for (std::size_t largestRead = 1; largestRead < 60; ++largestRead) {
        const auto text =
            gunzipped(std::make_shared<MemoryStream>(bytes, largestRead), std::make_shared<ReadBudget>(bytes.size()));
        CHECK(readAll(*text, 100) == "loss 2\nloss 1\nloss 2\n");
    }
}

TEST_CASE("A gzip that is cut short gives the text before the cut, and says so")
{
    std::string text;
    for (int step = 0; step < 2000; ++step)
        text += "步数 " + std::to_string(step) + '\n';
    const std::string bytes = compressed("gzip", text);
    CHECK((unpacked(bytes.substr(0, bytes.size() - 3)) == text + "unreadable/archive"));
    const std::string half = unpacked(bytes.substr(0, bytes.size() / 2));
    CHECK(half.starts_with(text.substr(0, text.size() / 3)));
    CHECK(half.ends_with("unreadable/archive"));
}

TEST_CASE("A sound archive is read, or is said to need unpacking")
{
    const std::string zstd = compressed("zstd", "loss 2\n");
    CHECK(unpacked("\x50\x2A\x4D\x18\4\0\0\0size"s + zstd) == "loss 2\n");
    // One raw block in a frame that asks for a window of 2 GiB.
    CHECK(unpacked("\x28\xB5\x2F\xFD\0\xA8\x39\0\0loss 2\n"s) == "unreadable/compression");

    std::string zip = packed("zip", {{"a.log", "loss 2\n"}});
    constexpr char Deflate64 = 9;
    zip[8] = zip[zip.find("PK\1\2") + 10] = Deflate64;
    CHECK(unpacked(zip) == "unreadable/compression");
}
