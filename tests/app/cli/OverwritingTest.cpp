#include "tests/app/cli/Shell.h"

#include <QFile>

namespace lockstep::test {
namespace {

namespace fs = std::filesystem;

QByteArray bytesOf(const Shell& shell, const char* name)
{
    QFile file(shell.folder.path() / name);
    REQUIRE(file.open(QIODevice::ReadOnly));
    return file.readAll();
}

void addPair(const Shell& shell)
{
    shell.writeRun("logs/base.csv", 1, 30, 0);
    shell.writeRun("logs/cand.csv", 1, 30, 0.005);
}

TEST_CASE("An export replaces no input and no log, and then nothing is written")
{
    const Shell shell;
    addPair(shell);
    shell.folder.write("odd.csv", "foo,bar\n1,2\n");
    shell.folder.write("empty.csv", "");
    shell.folder.write("logs/notes.md", "Ask about the cluster.\n");
    shell.folder.write("logs/photo.png", "\x89PNG\r\n\x1A\n");
    shell.folder.write("config.yaml", "seed: 1\n");
    fs::create_symlink("base.csv", shell.folder.path() / "soft.png");
    fs::create_symlink("config.yaml", shell.folder.path() / "config.md");
    fs::create_hard_link(shell.folder.path() / "logs/notes.md", shell.folder.path() / "hard.pdf");
    fs::create_hard_link(shell.folder.path() / "far.csv", shell.folder.path() / "far.lockstep");

    for (const auto& [kept, command] : std::vector<std::pair<const char*, QString>>{
             {"base.csv", "compare --table base.csv close.csv far.csv"},
             {"odd.csv", "compare base.csv close.csv odd.csv --table ./logs/../odd.csv"},
             {"empty.csv", "compare base.csv close.csv empty.csv --table empty.csv"},
             {"logs/notes.md", "compare logs --table logs/notes.md"},
             {"logs/notes.md", "compare logs --report hard.pdf"},
             {"logs/photo.png", "matrix logs --figure logs/photo.png"},
             {"base.csv", "compare base.csv close.csv --figure soft.png"},
             {"config.yaml", "compare base.csv close.csv --table config.md"},
             {"far.csv", "compare base.csv far.csv --save far.lockstep"}}) {
        CAPTURE(command.toStdString());
        const QByteArray before = bytesOf(shell, kept);
        CHECK(shell.run(command + " --figure first.svg").status == 2);
        CHECK(bytesOf(shell, kept) == before);
        CHECK_FALSE(fs::exists(shell.folder.path() / "first.svg"));
    }
}

TEST_CASE("A placeholder that is no input may be replaced")
{
    const Shell shell;
    shell.folder.write("made.csv", "");
    shell.folder.write("made.md", "To come.\n");
    CHECK(shell.run("compare base.csv close.csv --table made.csv --table made.md").status == 0);
    CHECK(bytesOf(shell, "made.md").contains("PASS"));
}

TEST_CASE("Its own exports and output are replaced, and never read back")
{
    const Shell shell;
    addPair(shell);
    const QString language = GENERATE(QString(" --language en"), QString(" --language zh_CN"));
    for (const char* command : {"compare", "inspect", "matrix"}) {
        const std::string name = std::string("logs/") + command;
        shell.folder.write(name + ".log", shell.run(command + (" logs" + language)).out.toStdString());
        shell.folder.write(name + ".json", shell.run(command + QString(" logs --json")).out.toStdString());
    }
    for (const char* exports : {"--table logs/s.csv --table logs/s.xlsx --table logs/s.md --figure logs/f.png "
                                "--figure logs/f.svg --report logs/r.pdf",
                                "--table logs/few.csv --table logs/few.xlsx --fields eval"}) {
        for (int turn = 0; turn < 2; ++turn)
            CHECK(shell.run(QString("compare logs ") + exports + language).status == 0);
    }
    const auto found = shell.run("inspect logs --json").json();
    CHECK(found["runs"].size() == 2);
    CHECK(found["skipped"].size() == 14);
    for (const auto& file : found["skipped"])
        CHECK(file["trouble"] == false);
}

TEST_CASE("A table of prompts is no set of answers")
{
    const Shell shell;
    for (const char* name : {"sets/a.csv", "sets/b.csv"})
        shell.folder.write(name, "\xEF\xBB\xBFprompt,response,Verdict\nWhy?,Because.,good\n");
    shell.folder.write("sets/said.log", shell.run("outputs sets").out.toStdString());
    shell.folder.write("sets/said.json", shell.run("outputs sets --json").out.toStdString());
    for (int turn = 0; turn < 2; ++turn) {
        const Outcome outcome =
            shell.run("outputs sets --json --table sets/t.csv --table sets/t.md --table sets/t.xlsx");
        CHECK(outcome.status == 0);
        CHECK(outcome.json()["sets"].size() == 2);
    }
}

} // namespace
} // namespace lockstep::test
