#include "tests/app/window/Reviewer.h"

#include <QClipboard>

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE_METHOD(Reviewer, "Where a drop lands decides what it becomes")
{
    writeRun("more/heron-fast", wigglyLoss);
    writeRun("more/stoat", [](int step) { return wigglyLoss(step) + 9; });
    drop(path("job/baselines/heron.csv"), AsSubmission);
    drop(path("more/heron-fast.csv"), AsMoreRuns);
    CHECK(column("Verdict") == "baseline|✓ PASS");
    CHECK(window->review().state().submissions.empty());
    CHECK_FALSE(titlesOf(*table().model()).contains("Decision"));

    drop(path("more/stoat.csv"), AsBaselines);
    CHECK(window->review().state().runs.back().role == Role::Baseline);
}

TEST_CASE_METHOD(Reviewer, "A second submission stands under the first, and its checklist says what changed")
{
    openSubmission();
    CHECK(pair() == "acme/otter against otter");
    drop(writeZip("second.zip", {}), AsSubmission);
    CHECK(column("Run") == "heron|otter|acme|acme/heron|acme/otter|second|second/heron");

    const QTableView& cases = table("Cases");
    REQUIRE(cases.isVisible());
    CHECK(columnOf(*cases.model(), "Status") == "matched|missing");
    CHECK(columnOf(*cases.model(), "Since acme") == "same losses and times as before|was in the submission before");
    click(cases, 1, 1);
    CHECK(pair() == "otter");

    select("acme");
    CHECK(label("counts") == "2 matched, 0 missing, 0 unmatched");
    click(cases, 0, 1);
    CHECK(pair() == "acme/heron against heron");
}

TEST_CASE_METHOD(Reviewer, "The same content twice is noticed")
{
    openSubmission();
    drop(writeZip("again.zip", 0.5), AsSubmission);
    CHECK(banner().text() == "again has the same losses and times as acme.");
    drop(path("job/baselines"), AsSubmission);
    CHECK(banner().text().contains("open already"));
}

TEST_CASE_METHOD(Reviewer, "A baseline that is added later leaves a submission's baselines in place")
{
    openSubmission();
    writeRun("stoat", [](int step) { return wigglyLoss(step) + 9; });
    drop(path("stoat.csv"), AsBaselines);
    CHECK(column("Verdict") == "baseline|baseline|baseline||✓ PASS|✗ FAIL");
    CHECK(label("counts") == "2 matched, 1 missing, 0 unmatched");
}

TEST_CASE_METHOD(Reviewer, "A decision stands beside the verdict, as plain text, and can be undone")
{
    openSubmission();
    decide("&Accept", "<b>known</b> spike");
    CHECK(label("verdict") == "✗ FAIL");
    CHECK(label("decision") == "Accepted");
    CHECK(window->findChild<QLabel*>("decision")->toolTip().contains("&lt;b&gt;known"));

    select("acme");
    trigger("Needs Rerun");
    CHECK(column("Decision") == "|||Needs rerun|Needs rerun");
    CHECK(column("Verdict") == "baseline|baseline||✓ PASS|✗ FAIL");
    trigger("Undo");
    CHECK(columnOf(*table().model(), "Decision", CopyRole) == "||||Accepted: <b>known</b> spike");
    trigger("Redo");
    CHECK(label("decision") == "Needs rerun");
}

TEST_CASE_METHOD(Reviewer, "Runs and submissions are renamed in the table")
{
    openSubmission();
    rename(3, "<i>fast");
    rename(2, "week 1");
    CHECK(column("Run") == "heron|otter|week 1|<i>fast|week 1/otter");
    rename(0, "otter");
    CHECK(banner().text() == "Another run has that name.");
    trigger("Undo Rename Submission");
    CHECK(column("Run") == "heron|otter|acme|<i>fast|acme/otter");
}

TEST_CASE_METHOD(Reviewer, "Pasted text becomes a run, which is unsaved work")
{
    QApplication::clipboard()->setText("step 1 loss 4.5\nstep 2 loss 4.25\nstep 3 loss 4.125\n");
    QTest::keyClick(window.get(), Qt::Key_V, Qt::ControlModifier);
    settle();
    CHECK(column("Run") == "pasted");
    CHECK(column("Final loss") == "4.125");
    CHECK(window->isWindowModified());

    QApplication::clipboard()->setText("step 1 loss 4.5\nstep 2 loss 4.25\nstep 3 loss 4.375\n");
    trigger("Paste a Log");
    CHECK(column("Final loss") == "4.125|4.375");
}

TEST_CASE_METHOD(Reviewer, "No two actions have the same keys")
{
    std::map<QString, QString> owners;
    for (const QAction* each : window->findChildren<QAction*>()) {
        // Keys that work in one table alone may mean something else in another.
        const QString scope = each->shortcutContext() == Qt::WidgetShortcut && each->shortcut() == QKeySequence::Delete
                                  ? each->parent()->metaObject()->className()
                                  : "";
        for (const QKeySequence& keys : each->shortcuts())
            CHECK(owners.try_emplace(scope + keys.toString(), each->text()).first->second == each->text());
    }
    CHECK(owners.contains("Ctrl+S"));
}
