#include "tests/app/window/Reviewer.h"
#include "widgets/plot/PrecisionPlot.h"

#include <QScrollBar>
#include <QSplitter>

using namespace lockstep;
using namespace lockstep::test;

namespace {

/// Models with long names, each with and without a compiler, that log their speed and memory.
struct Cases : Reviewer {
    void openCases(int count) const
    {
        for (int model = 0; model < count; ++model) {
            for (const bool isCompiled : {false, true}) {
                QString log;
                for (int step = 1; step <= 30; ++step) {
                    log += QString("step %1 | loss %2 | %3 samples/s | max_memory_allocated %4 MiB\n")
                               .arg(step)
                               .arg(wigglyLoss(step) + model + (isCompiled && model == 1 ? 0.5 : 0))
                               .arg(isCompiled ? 12500 : 10000)
                               .arg(21000 + model);
                }
                const std::string letters{static_cast<char>('a' + model / 10), static_cast<char>('a' + model % 10)};
                scratch.write("bench/segmentation" + letters + (isCompiled ? "_cinn.log" : "_nocinn.log"),
                              log.toStdString());
            }
        }
        window->open({path("bench")});
        settle();
    }

    QStringList shownTitles() const
    {
        QStringList titles = titlesOf(*table().model());
        for (auto column = static_cast<int>(titles.size()) - 1; column >= 0; --column) {
            if (table().isColumnHidden(column))
                titles.removeAt(column);
        }
        return titles;
    }

    QRect plotArea() const
    {
        QCoreApplication::processEvents();
        const auto& plot = *window->findChild<PrecisionPlot*>();
        return {plot.mapTo(window.get(), QPoint()), plot.size()};
    }
};

} // namespace

TEST_CASE_METHOD(Cases, "Layout: the plots get half the height and the runs need no scrolling sideways")
{
    openCases(GENERATE(4, 100));
    turnTo("Views", "Precision");
    CHECK(plotArea().height() >= 768 / 2);
    CHECK(shownTitles().join('|') == "Run|Verdict|Samples/s|Peak MiB|Speedup");
    CHECK(table().horizontalScrollBar()->maximum() == 0);

    window->resize(960, 520);
    waitUntil([this] { return window->size() == QSize(960, 520) && table().horizontalScrollBar()->maximum() == 0; });
}

TEST_CASE_METHOD(Cases, "Layout: cases open on their table alone, and the headline leads back to it")
{
    openCases(4);
    CHECK(currentView() == "Summary");
    CHECK_FALSE(table().isVisible());
    CHECK_FALSE(named<QTabBar>(*window, "Details").isVisible());
    button(*window, "Show the findings").click();
    CHECK(named<QTabBar>(*window, "Details").isVisible());
    CHECK(pair().startsWith("segmentationab_cinn"));

    turnTo("Views", "Precision");
    const QString title = label("title");
    select("segmentationaa_cinn");
    CHECK(label("title") == title);
    enter("Absolute tolerance", "0.02");
    CHECK(currentView() == "Curves");
    button(*window, "Go to Summary").click();
    CHECK(currentView() == "Summary");
}

TEST_CASE_METHOD(Cases, "Layout: a case folds, and a filter looks inside it")
{
    openCases(3);
    turnTo("Views", "Precision");
    REQUIRE(column("Run").startsWith("segmentationaa|segmentationaa_nocinn|segmentationaa_cinn|segmentationab|"));
    CHECK(table().model()->index(3, 0).data(NoteRole) == "✗ FAIL");
    click(table(), 0, 0);
    CHECK(std::tuple(table().isRowHidden(0), table().isRowHidden(2), table().isRowHidden(4))
          == std::tuple(false, true, false));

    enter("Filter runs", "aa_cinn");
    CHECK(column("Run") == "segmentationaa|segmentationaa_cinn");
    CHECK_FALSE(table().isRowHidden(1));
    enter("Filter runs", "");
    CHECK(table().isRowHidden(1));
    trigger("Fold or Unfold All");
    CHECK_FALSE(table().isRowHidden(1));
    trigger("Fold or Unfold All");
    CHECK(table().isRowHidden(4));
}

TEST_CASE_METHOD(Cases, "Layout: a banner moves nothing")
{
    openCases(2);
    turnTo("Views", "Precision");
    const QRect before = plotArea();
    banner().showTrouble(QString("A long story. ").repeated(30));
    CHECK(plotArea() == before);
    CHECK(window->childAt(banner().mapTo(window.get(), QPoint(3, banner().height() / 2))) == &banner());
}

TEST_CASE_METHOD(Cases, "Layout: the settings of version 1 still hold")
{
    window.reset();
    QSettings settings;
    settings.setValue("window/hiddenColumns", QStringList{"memory"});
    settings.setValue("window/tableHeight", 5000);
    settings.setValue("window/details", QSplitter(Qt::Vertical).saveState());
    settings.setValue("window/detailsHidden", true);
    reopen();
    openCases(2);
    turnTo("Views", "Precision");
    CHECK(shownTitles().join('|') == "Run|Verdict|Samples/s|Speedup");
    CHECK_FALSE(named<QTabBar>(*window, "Details").isVisible());
    CHECK(plotArea().height() >= 768 / 2);
}

TEST_CASE_METHOD(Driver, "Layout: a tab shows its switch only for several pages, and a view falls back on the nearest")
{
    writeRun("base", wigglyLoss);
    writeRun("close", [](int step) { return wigglyLoss(step) + 0.001; });
    openFolder();
    CHECK(currentView() == "Curves");
    turnTo("Views", "Overview");
    CHECK_FALSE(named<QTabBar>(*window, "Overview").isVisible());
    const Tabs& views = *window->findChild<Tabs*>();
    CHECK(views.pageOf(View::Groups)->accessibleName() == "Summary");
    CHECK(views.pageOf(View::Time)->accessibleName() == "Speed");

    writeThreeRuns();
    openFolder();
    CHECK(named<QTabBar>(*window, "Overview").isVisible());
    CHECK(views.pageOf(View::Groups)->accessibleName() == "Groups");
}

TEST_CASE_METHOD(Reviewer, "Keys: those of the menus work in a text field, and the table's in the plot")
{
    writeRun("pair/base", wigglyLoss);
    writeRun("pair/chip", [](int step) { return wigglyLoss(step) + 0.001; });
    window->open({path("pair")});
    settle();
    auto& field = named<QLineEdit>(*window, "Absolute tolerance");
    field.setFocus();
    enter("Absolute tolerance", "0.5");
    QTest::keyClick(&field, Qt::Key_Z, Qt::ControlModifier);
    CHECK(window->review().state().options.rule == Rule::standard());
    QTest::keyClick(&field, Qt::Key_K, Qt::ControlModifier);
    CHECK(action("Stack the Panes").isChecked());

    window->review().redo();
    QTest::keyClicks(&field, "7");
    QTest::keyClick(&field, Qt::Key_Z, Qt::ControlModifier);
    CHECK(field.text() == "0.5");
    CHECK(window->review().state().options.rule != Rule::standard());

    auto* plot = window->findChild<PrecisionPlot*>();
    plot->setFocus();
    settle();
    QTest::keyClick(plot, Qt::Key_Delete);
    settle();
    CHECK(column("Run") == "base");
}
