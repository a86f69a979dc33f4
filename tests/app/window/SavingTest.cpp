#include "app/window/StoreBanners.h"
#include "tests/app/window/Reviewer.h"
#include "widgets/export/ReportDialog.h"

#include <QStandardPaths>

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE_METHOD(Reviewer, "A review goes the whole way, from a dropped zip to a report")
{
    openSubmission();
    CHECK(column("Verdict") == "baseline|baseline||✓ PASS|✗ FAIL");
    trigger("Next Outlier");
    trigger("Add an Arrow");
    auto& words = named<QPlainTextEdit>(shown<QDialog>(), "Text");
    QTest::keyClicks(&words, "one spike");
    QTest::keyClick(&words, Qt::Key_Return);
    settle();
    decide("&Reject", "第20步超差");
    CHECK(window->isWindowModified());
    saveAs("job/week-1.2");
    CHECK(window->windowTitle() == "week-1.2.lockstep[*] — Lockstep");
    CHECK_FALSE(window->isWindowModified());

    std::filesystem::rename(scratch.path() / "job", scratch.path() / "moved");
    openSaved("moved/week-1.2.lockstep");
    CHECK(column("Run") == "heron|otter|acme|acme/heron|acme/otter");
    CHECK(column("Verdict") == "baseline|baseline||✓ PASS|✗ FAIL");
    CHECK(columnOf(*table().model(), "Decision", CopyRole) == "||||Rejected: 第20步超差");
    CHECK(window->review().state().notes.annotations.at(0).text == "one spike");
    CHECK_FALSE(window->findChild<StaleBanner*>()->isVisible());

    trigger("Export Report");
    shown<ReportDialog>().accept();
    choosePath(path("report.pdf"));
    waitForBanner("Saved");
    QFile report(path("report.pdf"));
    REQUIRE(report.open(QIODevice::ReadOnly));
    CHECK(report.read(5) == "%PDF-");
    CHECK(report.readAll().count("/Type /Page\n") >= 2);
}

TEST_CASE_METHOD(Reviewer, "Setting up a report is one edit, with a preview that follows the choices")
{
    openSubmission();
    const QString lastEdit = window->review().undoLabel();
    trigger("Export Report");
    auto& dialog = shown<ReportDialog>();
    const auto place = [&] {
        waitUntil([&] { return !dialog.isBusy(); });
        return dialog.findChild<QLabel*>("place")->text();
    };
    CHECK(place().startsWith("Page 1 of "));
    CHECK(place() != "Page 1 of 1");

    named<QLineEdit>(dialog, "Title").setText("Week 1");
    named<QLineEdit>(dialog, "Reviewer").setText("Li");
    named<QComboBox>(dialog, "Overall decision").setCurrentText("Rejected");
    for (QCheckBox* section : dialog.findChildren<QCheckBox*>())
        section->setChecked(false);
    CHECK(place() == "Page 1 of 1");
    CHECK(window->review().undoLabel() == lastEdit);

    dialog.accept();
    shown<QFileDialog>().reject();
    const Notes notes = window->review().state().notes;
    CHECK(notes.title == "Week 1");
    CHECK(notes.reviewer == "Li");
    CHECK(notes.decision == Decision::Reject);
    CHECK(notes.omittedSections.contains("plots"));
    CHECK(notes.figures.empty());
    trigger("Undo");
    CHECK(window->review().state().notes == Notes());
}

TEST_CASE_METHOD(Reviewer, "The window exports the Markdown summary and the JUnit results")
{
    openSubmission();
    const auto [name, command, words] = GENERATE(std::tuple("brief.md", "Export Summary", "FAIL"),
                                                 std::tuple("tests.xml", "Export Test Results", "<failure"));
    saveAs(name, command);
    QFile file(path(name));
    REQUIRE(file.open(QIODevice::ReadOnly));
    CHECK(file.readAll().contains(words));
}

TEST_CASE_METHOD(Reviewer, "A report that is cancelled leaves no file")
{
    openSubmission();
    trigger("Export Report");
    shown<ReportDialog>().accept();
    choosePath(path("report.pdf"));
    childWhere<QAbstractButton>(*window->centralWidget(), "Cancel", [](const QAbstractButton* each) {
        return each->text() == "Cancel" && each->isVisible();
    }).click();
    CHECK(banner().text() == "The report was cancelled.");
    saveAs("other.md", "Export Summary");
    CHECK_FALSE(QFile::exists(path("report.pdf")));
}

TEST_CASE_METHOD(Reviewer, "Closing asks about unsaved work, and waits for the save")
{
    openSubmission();
    trigger("Reject");
    CHECK_FALSE(window->close());
    answer(QMessageBox::Cancel);
    CHECK(window->isVisible());

    window->close();
    answer(QMessageBox::Save);
    choosePath(path("job/kept.lockstep"));
    CHECK(window->isVisible());
    waitUntil([this] { return !window->isVisible(); });
    openSaved("job/kept.lockstep");
    CHECK(column("Decision") == "||||Rejected");
}

TEST_CASE_METHOD(Reviewer, "A save that fails is a banner, and the window stays open")
{
    openSubmission();
    saveAs("job/<b>kept.lockstep");
    trigger("Reject");
    std::filesystem::remove(scratch.path() / "job/<b>kept.lockstep");
    std::filesystem::create_directory(scratch.path() / "job/<b>kept.lockstep");
    window->close();
    CHECK(shown<QMessageBox>().textFormat() == Qt::PlainText);
    answer(QMessageBox::Save);
    waitForBanner("<b>kept.lockstep");
    CHECK(banner().text().contains("can't be written"));
    CHECK(window->isVisible());
    CHECK(window->isWindowModified());
}

TEST_CASE_METHOD(Reviewer, "A dropped review replaces unsaved work only after a question")
{
    openSubmission();
    saveAs("job/plain.lockstep");
    trigger("Accept");
    drop(path("job/plain.lockstep"), AsBaselines);
    CHECK(label("decision") == "Accepted");
    answer(QMessageBox::Discard);
    waitUntil([this] { return label("decision").isEmpty(); });
    CHECK_FALSE(window->isWindowModified());

    scratch.write("broken.lockstep", "{");
    drop(path("broken.lockstep"), AsMoreRuns);
    waitForBanner("broken.lockstep");
    CHECK(window->windowTitle().startsWith("plain.lockstep"));
}

TEST_CASE_METHOD(Reviewer, "Missing logs are told of and relinked, and a bundle needs none")
{
    openSubmission();
    trigger("Reject");
    saveAs("job/linked.lockstep");
    saveAs("bundle.lockstep", "Save with Logs");
    std::filesystem::create_directory(scratch.path() / "attic");
    std::filesystem::rename(scratch.path() / "job/acme.zip", scratch.path() / "attic/acme.zip");

    openSaved("bundle.lockstep");
    CHECK(column("Verdict") == "baseline|baseline||✓ PASS|✗ FAIL");

    openSaved("job/linked.lockstep");
    auto& stale = shown<StaleBanner>();
    CHECK(stale.text().startsWith("The logs of 2 runs are missing"));
    CHECK_FALSE(column("Verdict").contains("PASS"));
    CHECK(label("reason").contains("can't be found"));
    CHECK(column("Health").endsWith("log missing|log missing"));
    button(stale, "Relink a Folder").click();
    choosePath(path("attic"));
    waitUntil([&] { return !stale.isVisible(); });
    settle();
    CHECK(column("Verdict") == "baseline|baseline||✓ PASS|✗ FAIL");
    CHECK(column("Decision") == "||||Rejected");
}

TEST_CASE_METHOD(Reviewer, "Work that a crash left behind is offered, and comes back unsaved")
{
    openSubmission();
    trigger("Reject");
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/lockstep/recovery");
    REQUIRE(folder.mkpath("."));
    const QString left = folder.filePath("left.lockstep");
    REQUIRE_FALSE(saveRecoveryCopy(window->review().state(), left.toStdString(), {}));

    reopen();
    QCoreApplication::processEvents();
    auto& offer = shown<RecoveryBanner>();
    button(offer, "Restore").click();
    waitUntil([this] { return table().isVisible(); });
    CHECK(column("Decision") == "||||Rejected");
    CHECK(window->isWindowModified());
    CHECK_FALSE(offer.isVisible());

    trigger("Close All Runs");
    answer(QMessageBox::Discard);
    CHECK_FALSE(QFile::exists(left));
}
