#include "models/sources/Files.h"

#include "models/sources/Limits.h"
#include "models/sources/OpenSource.h"
#include "models/sources/RawLines.h"
#include "tests/support/Archives.h"
#include "tests/support/Catch.h"
#include "tests/support/Scratch.h"

#include <sys/stat.h>

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE("A folder is listed in natural order, once, without clutter")
{
    const Scratch scratch;
    for (const char* name :
         {"top/run10.log", "top/run2.log", "top/b/x.log", "top/.git/y", "top/__MACOSX/z", "beside.log"})
        scratch.write(name, "1");
    const auto top = scratch.path() / "top";
    std::filesystem::create_directory_symlink("b", top / "a-latest");
    std::filesystem::create_directory_symlink("..", top / "b/up");
    std::filesystem::create_directory_symlink("..", top / "out");
    std::vector<std::string> names;
    for (const ListedFile& file : listFiles(top, Depth::Subfolders))
        names.push_back(toUtf8(file.source.path.lexically_relative(top)));
    CHECK(names == std::vector<std::string>{"b/x.log", "run2.log", "run10.log"});
}

#ifndef _WIN32
TEST_CASE("A pipe is never opened")
{
    const Scratch scratch;
    REQUIRE(mkfifo((scratch.path() / "pipe").c_str(), 0600) == 0);
    CHECK(describeFile(scratch.path() / "pipe").problem->id() == "not-a-log/special");
    CHECK_THROWS_AS(openText({.path = scratch.path() / "pipe"}), ReadError);
}
#endif

TEST_CASE("Unpacking is refused past the budget")
{
    ReadBudget budget(10);
    budget.noteUnpacked(limit::ExpansionBytes + 10 * limit::ExpansionRatio);
    CHECK_THROWS_AS(budget.noteUnpacked(1), ReadRefused);
    ReadBudget entries(10);
    for (std::size_t count = 0; count < limit::ArchiveEntries; ++count)
        entries.noteEntry();
    CHECK_THROWS_AS(entries.noteEntry(), ReadRefused);
}

TEST_CASE("Raw lines come from inside nested archives, without colour")
{
    const Scratch scratch;
    const std::string log = "one\ntwo\n\x1B[32mthree\x1B[0m\r\nfour\nfive\n";
    const std::string inner = packed("7zip", {{"a.log.gz", compressed("gzip", log)}});
    Source source =
        describeFile(scratch.write("all.tgz", packed("ustar", {{"x", "y"}, {"in.7z", inner}}, "gzip"))).source;
    source.members = {"in.7z", "a.log.gz"};
    const RawLines raw = readRawLines(source, {.offset = 8, .line = 3}, 1);
    REQUIRE(raw.lines.size() == 3);
    CHECK(raw.lines[raw.target].text == "three");
    CHECK(raw.lines.front().number == 2);
    CHECK(raw.lines.back().text == "four");
}

TEST_CASE("Raw lines survive a file that grows, and report one that changed")
{
    const Scratch scratch;
    std::string log;
    for (int line = 1; line <= 200'000; ++line)
        log += "123456789\n";
    const Source source = describeFile(scratch.write("a.log", log + "last\n")).source;
    const Position last{.offset = log.size(), .line = 200'001};
    scratch.write("a.log", log + "last\nmore\n");
    const RawLines raw = readRawLines(source, last, 0);
    REQUIRE(raw.lines.size() == 1);
    CHECK(raw.lines[0].text == "last");
    scratch.write("a.log", "short\n");
    CHECK(readRawLines(source, last, 2).problem->id() == "raw-lines/changed");
    std::filesystem::remove(source.path);
    CHECK(readRawLines(source, last, 2).problem->id() == "unreadable/missing");
}

TEST_CASE("A folder with too many entries is refused whole, and not read in part")
{
    const Scratch scratch;
    for (const char* name : {"a.log", "b/c.log", "b/d.log"})
        scratch.write(name, "1");
    CHECK(listFiles(scratch.path(), Depth::Subfolders, {}, 4).size() == 3);
    const auto refused = listFiles(scratch.path(), Depth::Subfolders, {}, 3);
    REQUIRE(refused.size() == 1);
    CHECK(refused.front().source.path == scratch.path());
    CHECK(refused.front().problem == Message("limit/folder-entries").with("most", 3));
}
