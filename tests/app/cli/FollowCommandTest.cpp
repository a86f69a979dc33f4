#include "tests/app/cli/Shell.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

/// The program in the background, following live.csv against the 30 steps of base.csv.
struct Job : Shell {
    Job()
    {
        const auto base = folder.path() / "base.csv";
        std::filesystem::last_write_time(base, std::filesystem::last_write_time(base) - std::chrono::hours(1));
    }

    void follow(const QString& options = {})
    {
        start(process, "compare base.csv live.csv --follow --json " + options);
        awaitMessage("Following the logs");
    }

    void awaitMessage(const QString& words)
    {
        process.setReadChannel(QProcess::StandardError);
        while (!(messages += process.readAllStandardError()).contains(words))
            REQUIRE(process.waitForReadyRead(60'000));
    }

    void log(int first, int last, double offset = 0) const
    {
        QString text = first == 1 ? "step,loss\n" : "";
        for (int step = first; step <= last; ++step)
            text += QString("%1,%2\n").arg(step).arg(4 - step * 0.1 + offset);
        folder.append("live.csv", text.toStdString());
    }

    QProcess process;
    QString messages;
};

} // namespace

TEST_CASE_METHOD(Job, "Following ends with a fail as soon as a step is out")
{
    follow();
    awaitMessage("Waiting.");
    log(1, 5);
    log(6, 6, 0.5);
    const Outcome outcome = finish(process);
    CHECK(outcome.status == 1);
    CHECK((messages + outcome.err).contains("live left the tolerance at step 6"));
    CHECK(outcome.json()["comparisons"][0]["points"] == 6);
}

TEST_CASE_METHOD(Job, "Following passes only once the candidate has reached the baseline's end")
{
    log(1, 10);
    // Were this half of a line read, it would fail.
    folder.append("live.csv", "11,2");
    follow();
    CHECK_FALSE(process.waitForFinished(700));
    folder.append("live.csv", ".9\n");
    log(12, 30);
    const Outcome outcome = finish(process);
    CHECK(outcome.status == 0);
    CHECK(outcome.json()["comparisons"][0]["points"] == 30);
}

TEST_CASE_METHOD(Job, "Following waits for the end where later steps can mend a fail")
{
    follow("--last 5");
    log(1, 10, 0.5);
    awaitMessage("left the tolerance");
    log(11, 30);
    CHECK(finish(process).status == 0);
}

TEST_CASE_METHOD(Job, "A line that comes just after the last step still counts")
{
    log(1, 30);
    follow();
    folder.append("live.csv", "30,nan\n");
    CHECK(finish(process).status == 1);
}

TEST_CASE_METHOD(Job, "Following waits for the evaluation after the last step")
{
    const auto lines = [](int first, int last, int lastEvaluated) {
        QString text = first == 1 ? "step,loss,val_loss\n" : "";
        for (int step = first; step <= last; ++step)
            text += QString("%1,3.5,%2\n").arg(step).arg(step % 10 == 0 && step <= lastEvaluated ? "3.25" : "");
        return text.toStdString();
    };
    folder.write("base.csv", lines(1, 30, 30));
    const auto base = folder.path() / "base.csv";
    std::filesystem::last_write_time(base, std::filesystem::last_write_time(base) - std::chrono::hours(1));
    folder.write("live.csv", lines(1, 20, 20));
    follow();
    folder.append("live.csv", lines(21, 30, 20));
    CHECK_FALSE(process.waitForFinished(5000));
    folder.append("live.csv", "30,,3.25\n");
    CHECK(finish(process).status == 0);
}

TEST_CASE_METHOD(Job, "A followed job that falls silent is inconclusive")
{
    log(1, 10);
    follow("--idle 1");
    CHECK(finish(process).status == 3);
}

TEST_CASE_METHOD(Job, "Following ends on a crash, and doesn't wait for the log to fall silent")
{
    follow();
    awaitMessage("Waiting.");
    log(1, 10);
    folder.append("live.csv", "Traceback (most recent call last):\nRuntimeError: the device is gone\n");
    const Outcome outcome = finish(process);
    CHECK(outcome.status == 3);
    CHECK(outcome.json()["reasons"][0]["code"] == "crash");
}

TEST_CASE_METHOD(Job, "A log that an earlier job left is not judged")
{
    const double oldOffset = GENERATE(0.0, 0.5);
    log(1, 30, oldOffset);
    const auto live = folder.path() / "live.csv";
    std::filesystem::last_write_time(live, std::filesystem::last_write_time(live) - std::chrono::minutes(2));
    SECTION("but the one that replaces it is")
    {
        follow();
        awaitMessage("earlier job");
        folder.write("live.csv", "");
        log(1, 30, 0.5 - oldOffset);
        CHECK(finish(process).status == (oldOffset > 0 ? 0 : 1));
    }
    SECTION("even if no job comes")
    {
        follow("--idle 1");
        CHECK(finish(process).status == 3);
    }
}

#ifdef Q_OS_UNIX
TEST_CASE_METHOD(Job, "A job that goes on past the baseline's end is followed further")
{
    follow();
    awaitMessage("Waiting.");
    log(1, 32);
    CHECK_FALSE(process.waitForFinished(4500));
    folder.append("live.csv", "33,nan\n");
    awaitMessage("NaN or infinite at step 33");
    process.terminate();
    CHECK(finish(process).status != 0);
}

TEST_CASE_METHOD(Job, "Following that is stopped gives no pass, though all agrees so far")
{
    writeRun("base.csv", 1, 10, 0);
    log(1, 10);
    follow();
    process.terminate();
    const Outcome outcome = finish(process);
    CHECK(outcome.status == 3);
    CHECK(outcome.json()["verdict"] == "inconclusive");
}
#endif
