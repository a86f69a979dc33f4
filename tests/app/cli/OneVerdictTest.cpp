#include "tests/app/cli/Shell.h"
#include "tests/app/window/Driver.h"
#include "tests/support/ServingResults.h"

#include <QFile>

using namespace lockstep;
using namespace lockstep::test;

namespace {

struct Delivery : Shell {
    Delivery()
    {
        writeRun("in/baseline/otter.csv", 1, 30, 0);
        writeRun("in/vendor/otter.csv", 1, 30, 0.005);
    }

    void writeAnswers(const std::string& side, const std::string& text) const
    {
        folder.write("in/" + side + "/replies.jsonl", R"({"prompt": "Name a river.", "response": ")" + text
                                                          + R"(", "id": "q1", "engine": ")" + side + "\"}\n");
    }

    QString path(const char* name) const { return QString::fromStdString(folder.path() / name); }

    QString contentOf(const char* name) const
    {
        QFile file(path(name));
        REQUIRE(file.open(QIODevice::ReadOnly));
        return file.readAll();
    }

    QString firstPageOf(const char* name) const
    {
        QProcess reader;
        reader.start("pdftotext", {"-l", "1", "-layout", path(name), "-"});
        REQUIRE(reader.waitForFinished(60'000));
        return reader.readAllStandardOutput();
    }

    static QString firstVerdictIn(const QString& text)
    {
        return QRegularExpression("PASS|FAIL|INCONCLUSIVE").match(text).captured();
    }

    /// Holds every view of the folder against one verdict.
    void expect(const QString& verdict, const std::string& code, const QString& options = {}) const
    {
        const int status = verdict == "PASS" ? 0 : verdict == "FAIL" ? 1 : 3;
        const Outcome shown = run("compare in --figure f.pdf --report r.pdf --table t.md --save s.lockstep " + options);
        CHECK(shown.status == status);
        CHECK(firstVerdictIn(shown.out.section("Overall:", -1)) == verdict);
        CHECK(firstVerdictIn(firstPageOf("f.pdf")) == verdict);
        CHECK(firstVerdictIn(firstPageOf("r.pdf")) == verdict);
        CHECK(contentOf("t.md").contains("Overall verdict: " + verdict));
        CHECK(run("compare in --save b.lockstep --bundle " + options).status == status);
        for (const QString& inputs : {"in " + options, QString("s.lockstep"), QString("b.lockstep")}) {
            const Outcome outcome = run("compare --json " + inputs);
            const auto json = outcome.json();
            CHECK(outcome.status == status);
            CHECK(json["verdict"] == verdict.toLower().toStdString());
            CHECK((json["reasons"].empty() ? "" : json["reasons"][0]["code"].get<std::string>()) == code);
        }
        const Driver user;
        user.window->open({path("s.lockstep")});
        Driver::waitUntil([&] { return user.window->review().evaluation()->verdict.has_value(); });
        user.settle();
        CHECK(firstVerdictIn(user.label("verdict")) == verdict);
    }
};

} // namespace

TEST_CASE_METHOD(Delivery, "The window, terminal, JSON, exports, saved reviews and exit status show one verdict")
{
    SECTION("all is well")
    {
        expect("PASS", "");
    }
    SECTION("a run fails")
    {
        writeRun("in/vendor/otter.csv", 1, 30, 0.5);
        expect("FAIL", "outliers");
    }
    SECTION("a case is missing")
    {
        writeRun("in/baseline/heron.csv", 1, 30, 1);
        expect("INCONCLUSIVE", "missing-case");
        CHECK(firstPageOf("r.pdf").contains("heron has no candidate"));
    }
    SECTION("that is waived")
    {
        writeRun("in/baseline/heron.csv", 1, 30, 1);
        expect("PASS", "", "--waive missing-case");
        CHECK(firstPageOf("r.pdf").contains("Waived by the reviewer (missing-case)"));
        CHECK(firstPageOf("f.pdf").contains("Waived: The baseline heron"));
    }
    SECTION("a file can't be read")
    {
        folder.write("in/vendor/heron.log", "version https://git-lfs.github.com/spec/v1\n");
        expect("INCONCLUSIVE", "unread-file");
    }
    SECTION("the answers differ")
    {
        writeAnswers("baseline", "The Rhine.");
        writeAnswers("vendor", "The Nile.");
        expect("FAIL", "texts-differ");
    }
    SECTION("serving is slower")
    {
        folder.write("in/baseline/bench.json", vllmResult(2000));
        folder.write("in/vendor/bench.json", vllmResult(1000));
        expect("FAIL", "check-broken", "--min-speedup 0.9");
    }
}

TEST_CASE_METHOD(Delivery, "A reason is waived with one click, and taken back with another")
{
    writeRun("in/baseline/heron.csv", 1, 30, 1);
    const Driver user;
    user.window->open({path("in")});
    user.settle();
    CHECK(user.label("verdict") == "? INCONCLUSIVE");
    CHECK(user.label("reason").contains("heron has no candidate"));
    button(*user.window, "Show the findings").click();
    button(*user.window, "Waive").click();
    user.settle();
    CHECK(user.label("verdict") == "✓ PASS");
    CHECK(user.label("reason").contains("Waived"));
    button(*user.window, "Take the waiver back").click();
    user.settle();
    CHECK(user.label("verdict") == "? INCONCLUSIVE");
}

TEST_CASE_METHOD(Shell, "A saved review remembers a file that could not be read, even after it has gone")
{
    folder.write("cut.log", "");
    CHECK(run("compare base.csv close.csv cut.log --save s.lockstep").status == 3);
    std::filesystem::remove(folder.path() / "cut.log");
    const Outcome again = run("compare s.lockstep");
    CHECK(again.status == 3);
    CHECK(again.out.contains("cut.log is not accounted for"));
    CHECK(run("compare s.lockstep --waive unread-file").status == 0);
}

TEST_CASE_METHOD(Shell, "Each side may answer several suites, but none may lack one")
{
    for (const std::string side : {"gpu", "npu"}) {
        folder.write(side + "/sums.jsonl", R"({"prompt": "Add 2 and 3.", "response": "It is 5."})"
                                           "\n");
        folder.write(side + "/poems.jsonl", R"({"prompt": "Rhyme with cat.", "response": "A hat."})"
                                            "\n");
    }
    CHECK(run("outputs gpu npu").status == 0);
    writeRun("trained/loss.csv", 1, 30, 0);
    CHECK(run("outputs gpu npu trained").status == 3);
    std::filesystem::remove(folder.path() / "npu/poems.jsonl");
    CHECK(run("outputs gpu npu").status == 3);
}

TEST_CASE_METHOD(Shell, "Each sender owes every case, but only in its last attempt")
{
    for (const std::string side : {"ours", "acme-2", "globex"})
        writeRun(side + "/heron.csv", 1, 30, 1);
    for (const std::string side : {"ours", "acme-1", "acme-2", "globex"})
        writeRun(side + "/otter.csv", 1, 30, 0);
    CHECK(run("compare ours --submission acme-1 --submission acme-2").status == 0);
    CHECK(run("compare ours --submission acme-1 --submission globex").status == 3);
}

TEST_CASE_METHOD(Delivery, "Answers that only the baseline has are a missing case")
{
    const std::string answer = R"({"prompt": "Name a river.", "response": "The Rhine."})"
                               "\n";
    folder.write("in/baseline/replies.jsonl", answer + answer);
    for (const char* paths : {"in", "in/baseline in/vendor"})
        CHECK(run(QString("compare --json ") + paths).json()["reasons"][0]["code"] == "missing-case");
}

TEST_CASE_METHOD(Shell, "A copy is told by timings that are no series, and across cases")
{
    const auto log = [](const std::string& runtime) {
        std::string text;
        for (int step = 1; step <= 20; ++step)
            text += QString("{'loss': %1, 'epoch': %2}\n").arg(3.0137 - 0.0713 * step).arg(step / 20.0).toStdString();
        return text + "{'train_runtime': " + runtime + ", 'epoch': 1.0}\n";
    };
    folder.write("ours/bf16.log", log("41.2718"));
    folder.write("ours/fp8.log", log("35.9021"));
    folder.write("theirs/bf16.log", log("52.0193"));
    folder.write("theirs/fp8.log", log("44.7765"));
    CHECK(run("compare ours theirs").status == 0);
    const std::string copied = GENERATE("35.9021", "41.2718", "52.0193");
    folder.write("theirs/fp8.log", "Running on another chip\n" + log(copied));
    CHECK(run("compare ours theirs --json").json()["reasons"][0]["code"] == "copied-run");
}

TEST_CASE_METHOD(Shell, "Equal losses pass with their own timestamps, and not with the baseline's")
{
    const auto write = [&](const char* name, int hour) {
        QString text;
        for (int step = 10; step <= 30; ++step)
            text += QString("2026-02-03 %1:00:%2,250 INFO step %2 loss %3\n").arg(hour).arg(step).arg(9.0 / step);
        folder.write(name, text.toStdString());
    };
    write("a.log", 10);
    write("rerun.log", 11);
    write("copy.log", 10);
    CHECK(run("compare a.log rerun.log").status == 0);
    CHECK(run("compare a.log copy.log").status == 3);
}

TEST_CASE_METHOD(Shell, "Another model's size or a bare batch size is other work")
{
    CHECK(run("compare base.csv far.csv --set base:model=Otter-7B --set far:model=Otter-0.5B").status == 3);
    CHECK(run("compare base.csv far.csv --set base:model=Otter-7B --set far:model=otter_7b_hf").status == 1);
    CHECK(run("compare base.csv far.csv --set base:arg.batch_size=32 --set far:arg.batch_size=8").status == 3);
    CHECK(run("compare base.csv close.csv --set base:arg.batch_size=32 --set close:arg.batch_size=8 --set close:ga=4")
              .status
          == 0);
}

TEST_CASE_METHOD(Shell, "No waiver passes what fails, or what no check has looked at")
{
    CHECK(run("compare base.csv far.csv --waive outliers").status == 1);
    folder.write("a.json", vllmResult(2000));
    folder.write("b.json", vllmResult(1000));
    CHECK(run("compare a.json b.json --waive serving-unjudged --waive nothing-judged").status == 3);
}

TEST_CASE_METHOD(Shell, "The default's floor hides no multiple of a loss that is small after its first steps")
{
    const auto write = [&](const char* name, double level) {
        QString text = "step,loss\n";
        for (int step = 1; step <= 200; ++step)
            text += QString("%1,%2\n").arg(step).arg(0.9 * std::exp(-step) + level * (1 + 0.013 * (step % 7)));
        folder.write(name, text.toStdString());
    };
    write("a.csv", 0.001);
    write("near.csv", 0.0013);
    write("fivefold.csv", 0.005);
    CHECK(run("compare a.csv near.csv").status == 0);
    CHECK(run("compare a.csv fivefold.csv").status == 3);
    CHECK(run("compare a.csv fivefold.csv --abs 0.01").status == 0);
}
