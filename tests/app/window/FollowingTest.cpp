#include "app/window/FollowSwitch.h"
#include "tests/app/window/Driver.h"
#include "widgets/plot/PrecisionPlot.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

/// A whole baseline of 200 steps, and a candidate that has come as far as step 60.
struct Following : Driver {
    Following()
    {
        writeRun("base", wigglyLoss, 1, 200);
        writeRun("chip", wigglyLoss);
        openFolder();
    }

    void follow() const { window->findChild<FollowSwitch*>()->action()->trigger(); }

    void grow(int last, double offset = 0)
    {
        std::string text;
        while (reached < last) {
            ++reached;
            text += QString("%1,%2\n").arg(reached).arg(wigglyLoss(reached) + offset, 0, 'f', 4).toStdString();
        }
        scratch.append("chip.csv", text);
    }

    const EvaluatedRun& chip() const { return window->review().evaluation()->runs.at(1); }

    void awaitStep(Step step) const
    {
        waitUntil([&] { return chip().run->series(metric::Loss)->steps.back() == step; });
        settle();
    }

    int reached = 60;
};

} // namespace

TEST_CASE_METHOD(Following, "A followed run grows to its verdict, and undo keeps the new steps")
{
    follow();
    window->review().edit("Rename", [this](ReviewState& state) { state.find(chip().id)->label = "mine"; });
    grow(200);
    awaitStep(200);
    CHECK(chip().comparison->verdict == Verdict::Pass);
    CHECK(chip().run->name == "mine");
    CHECK(banner().isHidden());

    CHECK(window->review().undoLabel() == "Rename");
    window->review().undo();
    settle();
    CHECK(chip().run->name == "chip");
    CHECK(chip().comparison->verdict == Verdict::Pass);
}

TEST_CASE_METHOD(Following, "A healthy followed run is said to be running, until it breaks the tolerance")
{
    CHECK(label("verdict") == "? INCONCLUSIVE");
    follow();
    grow(70);
    awaitStep(70);
    CHECK(label("verdict") == "RUNNING");
    CHECK(label("title") == "chip is running, and within tolerance so far, up to step 70.");
    CHECK(column("Verdict") == "baseline|running");
    CHECK(window->review().evaluation()->verdict == Verdict::Inconclusive);

    grow(72, 0.5);
    awaitStep(72);
    CHECK(label("verdict") == "✗ FAIL");
    CHECK(column("Verdict") == "baseline|✗ FAIL");
}

TEST_CASE_METHOD(Following, "The first breach and the first NaN are announced, each once")
{
    follow();
    grow(62, 0.5);
    awaitStep(62);
    CHECK(banner().text().startsWith("chip left the tolerance at step 61"));
    banner().hide();
    grow(64, 0.5);
    awaitStep(64);
    CHECK(banner().isHidden());

    scratch.append("chip.csv", "65,nan\n");
    awaitStep(65);
    CHECK(banner().text() == "chip: loss is NaN or infinite at step 65.");
}

TEST_CASE_METHOD(Following, "A new file becomes a run, a removed run stays away, and a deleted log's run stays")
{
    writeRun("other", wigglyLoss);
    follow();
    waitUntil([this] { return column("Run") == "base|chip|other"; });

    Review& review = window->review();
    review.edit("Remove", [](ReviewState& state) { state.remove(state.runs.back().id); });
    writeRun("other", wigglyLoss, 1, 70);
    std::filesystem::remove(scratch.path() / "chip.csv");
    waitUntil([this] { return !chip().run->findings.empty() && chip().run->findings.front().code() == "log-gone"; });
    CHECK(column("Run") == "base|chip");

    writeRun("chip", wigglyLoss, 1, 30);
    awaitStep(30);
    CHECK(chip().run->findings.empty());
}

TEST_CASE_METHOD(Following, "A view that holds the end moves with it, until it is panned away")
{
    follow();
    auto& plot = *window->findChild<PrecisionPlot*>();
    plot.setVisibleRange({40, 60});
    grow(70);
    awaitStep(70);
    CHECK(plot.visibleRange() == StepRange{50, 70});

    plot.setVisibleRange({10, 30});
    grow(80);
    awaitStep(80);
    CHECK(plot.visibleRange() == StepRange{10, 30});
}

TEST_CASE_METHOD(Following, "A log that grows while it is not followed is pointed out, and left as it was read")
{
    grow(70);
    waitUntil([this] { return !banner().isHidden(); });
    CHECK(banner().text() == "chip.csv has grown since it was read.");
    CHECK(chip().run->series(metric::Loss)->size() == 60);
}

TEST_CASE_METHOD(Following, "A decision on a run that then grows is marked as made on other values")
{
    follow();
    window->review().edit("Decide", [this](ReviewState& state) { state.decide(chip().id, Decision::Accept, {}); });
    grow(70);
    awaitStep(70);
    CHECK(chip().run->findings.front().message.id() == "source-changed/after-decision");
}

TEST_CASE_METHOD(Driver, "A folder that is still empty can be followed")
{
    window->startFollowing();
    openFolder();
    writeRun("base", wigglyLoss);
    waitUntil([this] { return window->review().evaluation()->runs.size() == 1; });
    CHECK(column("Run") == "base");
}

TEST_CASE_METHOD(Following, "A name that is being typed outlasts growth")
{
    follow();
    table().edit(table().model()->index(1, 0));
    auto* editor = table().findChild<QLineEdit*>();
    REQUIRE(editor);
    QTest::keyClicks(editor, "mine");
    grow(62);
    awaitStep(62);
    CHECK(editor->text() == "mine");
}

TEST_CASE_METHOD(Driver, "An empty folder is no longer skipped once a log has come")
{
    window->findChild<FollowSwitch*>()->action()->trigger();
    openFolder();
    CHECK(window->review().state().skipped.size() == 1);
    writeRun("base", wigglyLoss);
    waitUntil([&] { return !window->review().evaluation()->runs.empty(); });
    CHECK(window->review().state().skipped.empty());
    CHECK_FALSE(banner().text().contains("No training log"));
}
