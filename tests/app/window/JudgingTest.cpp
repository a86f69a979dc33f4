#include "tests/app/window/Reviewer.h"
#include "widgets/details/OutlierPage.h"
#include "widgets/export/ExportDialog.h"
#include "widgets/plot/MatrixPlot.h"
#include "widgets/plot/PrecisionPlot.h"

#include <QApplication>
#include <QClipboard>
#include <QFile>
#include <QHeaderView>
#include <QScrollBar>
#include <QTextEdit>

using namespace lockstep;
using namespace lockstep::test;

namespace {

struct ThreeRuns : Driver {
    ThreeRuns()
    {
        writeThreeRuns();
        openFolder();
    }

    const CompareOptions& options() const { return window->review().state().options; }
};

} // namespace

TEST_CASE_METHOD(ThreeRuns, "The tolerance that is typed is the only one, and can be undone")
{
    CHECK(column("Verdict") == "baseline|✓ PASS|✗ FAIL");
    select("close");
    choose("Kind of tolerance", "absolute");
    CHECK_FALSE(named<QLineEdit>(*window, "Relative tolerance").isVisible());
    enter("Absolute tolerance", "0.0005");
    CHECK(options().rule == Rule::fromTolerance({.abs = 0.0005}));
    CHECK(column("Verdict") == "baseline|✗ FAIL|✗ FAIL");
    CHECK(pair() == "close against base");

    choose("Kind of tolerance", "relative");
    enter("Relative tolerance", "25");
    CHECK(options().rule == Rule::fromTolerance({.rel = 0.25}));
    CHECK(column("Verdict") == "baseline|✓ PASS|✓ PASS");

    trigger("Undo");
    CHECK(named<QLineEdit>(*window, "Relative tolerance").text() == "2%");
    CHECK(column("Verdict") == "baseline|✓ PASS|✗ FAIL");
    trigger("Redo");
    CHECK(named<QLineEdit>(*window, "Relative tolerance").text() == "25%");
}

TEST_CASE_METHOD(ThreeRuns, "What is no tolerance is refused, and the field shows the one that applies")
{
    enter("Absolute tolerance", "0,5");
    CHECK(banner().text().contains("0,5"));
    CHECK(named<QLineEdit>(*window, "Absolute tolerance").text() == "0.01");
    CHECK(options().rule == Rule::standard());
}

TEST_CASE_METHOD(ThreeRuns, "A rule that is more than a tolerance shows none")
{
    choose("Rule", "aichipbenchmark");
    CHECK(column("Verdict") == "baseline|✓ PASS|✓ PASS");
    CHECK_FALSE(named<QLineEdit>(*window, "Absolute tolerance").isVisible());
    CHECK_FALSE(named<QLineEdit>(*window, "Relative tolerance").isVisible());
}

TEST_CASE_METHOD(ThreeRuns, "The window is typed, or taken from the view")
{
    enter("First step", "21");
    enter("Last step", "39");
    CHECK(column("Verdict") == "baseline|✓ PASS|✓ PASS");

    window->findChild<PrecisionPlot*>()->setVisibleRange({9.5, 30.5});
    trigger("Make the View the Window");
    CHECK(options().window == Window{.first = 10, .last = 30});
    CHECK(named<QLineEdit>(*window, "First step").text() == "10");
    CHECK(column("Outliers") == "|0|1");
}

TEST_CASE_METHOD(ThreeRuns, "A window of the last records is typed and shown as a negative start")
{
    enter("First step", "-20");
    CHECK(options().window == Window{.lastCount = 20});
    CHECK(column("Verdict") == "baseline|✓ PASS|✓ PASS");

    enter("Last step", "50");
    CHECK(options().window == Window{.last = 50, .lastCount = 20});
    CHECK(named<QLineEdit>(*window, "First step").text() == "-20");
    CHECK(column("Outliers") == "|0|1");

    enter("First step", "55");
    CHECK(options().window == Window{.first = 55});
}

TEST_CASE_METHOD(ThreeRuns, "Choosing an outlier shows the lines of both logs")
{
    turnTo("Details", "Outliers");
    const auto& page = *window->findChild<OutlierPage*>();
    const auto shows = [&](const char* log, int step, double loss) {
        const QString line = QString("%1,%2").arg(step).arg(loss, 0, 'f', 4);
        waitUntil([&] { return named<QTextEdit>(page, log).toPlainText() == line; });
    };
    CHECK(columnOf(*table("Outliers").model(), "Step") == "20|40");
    click(table("Outliers"), 0, 0);
    shows("Baseline's log", 20, wigglyLoss(20));
    shows("Run's log", 20, wigglyLoss(20) + 0.5);
    CHECK(named<QTextEdit>(page, "Run's log").extraSelections().value(0).cursor.selectedText()
          == QString::number(wigglyLoss(20) + 0.5, 'f', 4));

    QTest::keyClick(window.get(), Qt::Key_F8);
    CHECK(table("Outliers").currentIndex().row() == 1);
    shows("Run's log", 40, wigglyLoss(40) + 0.5);

    button(page, "Every step").click();
    CHECK(table("Outliers").model()->rowCount() == 60);
    CHECK(table("Outliers").currentIndex().row() == 39);
}

TEST_CASE_METHOD(ThreeRuns, "Outliers are exported, or the banner says why not")
{
    auto* page = window->findChild<OutlierPage*>();
    page->exportTo(path("out.csv"));
    waitUntil([&] { return banner().text().startsWith("Saved"); });
    QFile file(path("out.csv"));
    REQUIRE(file.open(QIODevice::ReadOnly));
    CHECK(file.readAll().count('\n') == 3);

    page->exportTo(path("missing/out.csv"));
    waitUntil([&] { return banner().text().startsWith("Could not write " + path("missing/out.csv")); });
}

TEST_CASE_METHOD(ThreeRuns, "The figure is exported and copied")
{
    trigger("Copy Figure");
    waitUntil([] { return !QApplication::clipboard()->image().isNull(); });

    trigger("Export Figure");
    window->findChild<ExportDialog*>()->saveTo(path("figure.png"));
    waitUntil([&] { return banner().text().startsWith("Saved"); });
    CHECK(QImage(path("figure.png")).width() > 1000);
}

TEST_CASE_METHOD(ThreeRuns, "The table hides, sorts, copies and removes runs")
{
    clickCheckBox(table(), 1);
    CHECK_FALSE(window->review().state().runs[1].shown);
    select("close");
    QTest::keyClick(&table(), Qt::Key_Space);
    settle();
    CHECK(window->review().state().runs[1].shown);

    table().sortByColumn(titlesOf(*table().model()).indexOf("Worst Δ"), Qt::DescendingOrder);
    CHECK(column("Run") == "spiky|close|base");
    select("spiky");
    QTest::keyClick(&table(), Qt::Key_C, Qt::ControlModifier);
    CHECK(QApplication::clipboard()->text().section('\n', 1).startsWith("spiky\tFAIL\t"));

    QTest::keyClick(&table(), Qt::Key_Delete);
    settle();
    CHECK(column("Run") == "close|base");
    CHECK(pair() == "close against base");
}

TEST_CASE_METHOD(ThreeRuns, "The names stay in sight and in reach while the table scrolls")
{
    table().setColumnWidth(1, 3000);
    waitUntil([&] { return table().horizontalScrollBar()->maximum() > 1000; });
    table().horizontalScrollBar()->setValue(1000);
    clickCheckBox(table(), 2);
    CHECK_FALSE(window->review().state().runs[2].shown);
    CHECK(table().columnWidth(1) == 3000);
}

TEST_CASE_METHOD(ThreeRuns, "Roles are set from the table, whose selection survives")
{
    select("close");
    trigger("Mark as a Repeat");
    CHECK(column("Verdict") == "baseline|repeat|✗ FAIL");
    trigger("Undo");

    select("close");
    trigger("Add as a Baseline");
    CHECK(column("Verdict").count("baseline") == 2);

    select("spiky");
    trigger("Make the Baseline");
    CHECK(column("Run") == "spiky|base|close");

    select("base");
    select("close", Qt::ControlModifier);
    choose("Rule", "performance-only");
    CHECK(table().selectionModel()->selectedRows().size() == 2);
}

TEST_CASE_METHOD(ThreeRuns, "A cell of the matrix opens its pair")
{
    auto* plot = window->findChild<MatrixPlot*>();
    turnTo("Views", "Groups");
    waitUntil([&] { return plot->isVisible(); });
    QCoreApplication::processEvents();
    QTest::mouseClick(plot, Qt::LeftButton, {}, plot->cellRect(1, 0).center());
    settle();
    CHECK(pair() == "base against close");
    CHECK(window->findChild<PrecisionPlot*>()->isVisible());
}

TEST_CASE_METHOD(Reviewer, "A cell of the matrix leaves a submission's pairs alone, unless that is asked for")
{
    openSubmission();
    const auto baselines = [&] { return window->review().evaluation()->withRole(Role::Baseline).size(); };
    auto* plot = window->findChild<MatrixPlot*>();
    turnTo("Views", "Groups");
    waitUntil([&] { return plot->isVisible(); });
    emit plot->pairClicked(0, 1);
    settle();
    CHECK(baselines() == 2);
    button(*window, "Open Them Anyway").click();
    settle();
    CHECK(baselines() == 1);
}

TEST_CASE_METHOD(Driver, "Two parts of a run are joined, and split at their restart")
{
    writeRun("first", wigglyLoss, 1, 35);
    writeRun("second", wigglyLoss, 31, 60);
    openFolder();
    table().selectAll();
    trigger("Join into One Run");
    REQUIRE(table().model()->rowCount() == 1);
    CHECK(window->review().evaluation()->runs[0].run->series(metric::Loss)->size() == 60);
    trigger("Split at Restarts");
    CHECK(table().model()->rowCount() == 2);
}

TEST_CASE_METHOD(Driver, "A step offset is applied with one click, and taken back with another")
{
    writeRun("base", wigglyLoss);
    writeRun("early", [](int step) { return wigglyLoss(step + 1); }, 0, 59);
    openFolder();
    CHECK(label("verdict") == "✗ FAIL");
    button(*window, "Shift steps by +1").click();
    settle();
    CHECK(label("verdict") == "✓ PASS");
    CHECK(columnOf(*table().model(), "Run", Qt::AccessibleTextRole) == "base|early shifted +1");
    button(*window, "Take the shift back").click();
    settle();
    CHECK(label("verdict") == "✗ FAIL");
}

TEST_CASE_METHOD(ThreeRuns, "A setting is corrected, and a difference waived")
{
    window->review().edit({}, [](ReviewState& state) {
        for (RunEntry& entry : state.runs)
            entry.overrides[setting::SeqLen] = "128";
    });
    settle();
    turnTo("Views", "Config");
    QTableView& settings = table("Settings");
    click(settings, 0, 2);
    QTest::keyClick(&settings, Qt::Key_F2);
    auto* editor = settings.findChild<QLineEdit*>();
    REQUIRE(editor);
    retype(*editor, "64");
    QTest::keyClick(editor, Qt::Key_Return);
    waitUntil([&] { return column("Verdict") == "baseline|? INCONCLUSIVE|✗ FAIL"; });
    CHECK(column("Comparable") == "|no|yes");

    clickCheckBox(settings, 0);
    CHECK(options().waived.contains(setting::SeqLen));
    CHECK(column("Verdict") == "baseline|✓ PASS|✗ FAIL");
}
