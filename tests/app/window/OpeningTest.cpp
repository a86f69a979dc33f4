#include "tests/app/window/Driver.h"
#include "widgets/import/ImportDialog.h"
#include "widgets/style/Colours.h"

#include <QApplication>
#include <QDropEvent>
#include <QInputDialog>
#include <QMenu>
#include <QMimeData>
#include <QWindow>

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE_METHOD(Driver, "The start page opens the example, with the failing run in front")
{
    button(*window, "Try the example").click();
    settle();
    CHECK(table().isVisible());
    CHECK(label("verdict") == "✗ FAIL");
    CHECK(pair() == "bf16-no-master against baseline");
    CHECK_FALSE(banner().isVisible());

    trigger("Close All Runs");
    CHECK(button(*window, "Try the example").isVisible());
}

TEST_CASE_METHOD(Driver, "Files are opened wherever they are dropped, and only once")
{
    writeThreeRuns();
    const auto dropOn = [this](const QWidget& widget, const QString& dropped) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(dropped)});
        const QPoint point = widget.mapTo(window.get(), widget.rect().center());
        QDragEnterEvent enter(point, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(window->windowHandle(), &enter);
        QDropEvent drop(point, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(window->windowHandle(), &drop);
        CHECK(drop.dropAction() == Qt::CopyAction);
        settle();
    };
    dropOn(*window, path("base.csv"));
    CHECK(label("verdict") == "BASELINE");
    dropOn(named<QLineEdit>(*window, "Absolute tolerance"), path("spiky.csv"));
    CHECK(pair() == "spiky against base");
    dropOn(table(), path());
    CHECK(column("Run") == "base|spiky|close");
}

TEST_CASE_METHOD(Driver, "A file that can't be read gets a banner, and the others load")
{
    writeThreeRuns();
    scratch.write("<b>empty.log", "");
    window->open({path("base.csv"), path("<b>empty.log"), path("close.csv")});
    settle();
    CHECK(column("Run") == "base|close");
    REQUIRE(banner().isVisible());
    CHECK(banner().text().contains("<b>empty.log"));

    button(banner(), "Show Skipped Files").click();
    CHECK(columnOf(*table("Skipped Files").model(), "File") == "<b>empty.log");
}

TEST_CASE_METHOD(Driver, "A run that is read differently takes the misread one's place")
{
    scratch.write("odd.log", "step=1 loss=3.5 qq=7.5\nstep=2 loss=3.25 qq=7.25\nstep=3 loss=3.125 qq=7.125\n");
    openFolder();
    CHECK(column("Final loss") == "3.125");
    trigger("Read Differently");
    auto& dialog = *window->findChild<ImportDialog*>();
    auto& loss = named<QComboBox>(dialog, "Loss");
    waitUntil([&] { return loss.isEnabled(); });
    loss.setCurrentIndex(loss.findData("qq"));
    waitUntil([&] { return named<QLabel>(dialog, "What was read").text().contains("7.125"); });
    named<QLineEdit>(dialog, "Dialect name").setText("odd");
    dialog.accept();
    settle();
    CHECK(column("Final loss") == "7.125");
}

TEST_CASE_METHOD(Driver, "Loading can be cancelled")
{
    writeThreeRuns();
    window->open({path()});
    button(*window, "Cancel").click();
    settle();
    CHECK(window->review().state().runs.empty());
    CHECK(banner().text().contains("cancelled"));
}

TEST_CASE_METHOD(Driver, "Names are never rich text or mnemonics")
{
    writeRun("R&D/<i>base", wigglyLoss);
    writeRun("R&D/a&b", wigglyLoss);
    window->open({path("R&D")});
    settle();
    for (const QLabel* each : window->findChildren<QLabel*>()) {
        if (each->text().contains("<i>"))
            CHECK(each->textFormat() == Qt::PlainText);
    }
    CHECK(pair() == "a&b against <i>base");
    select("<i>base");
    QMenu* against = action("Compare Against").menu();
    emit against->aboutToShow();
    CHECK(against->actions().back()->text() == "a&&b");

    reopen();
    button(*window, "R&&D").click();
    settle();
    CHECK(window->review().state().runs.size() == 2);
}

TEST_CASE_METHOD(Driver, "A setting that no log states is given by hand")
{
    writeThreeRuns();
    openFolder();
    turnTo("Views", "Config");
    button(*window, "State a Setting").click();
    auto* dialog = window->findChild<QInputDialog*>();
    dialog->setTextValue("seed = 7");
    dialog->accept();
    settle();
    CHECK(columnOf(*table("Settings").model(), "spiky") == "7");
}

TEST_CASE_METHOD(Driver, "The layout and the theme are remembered")
{
    writeThreeRuns();
    openFolder();
    trigger("Stack the Panes");
    trigger("Dark");
    toggleColumn("Final loss");
    toggleColumn("Verdict");
    QTest::keyClick(window.get(), Qt::Key_F9);

    reopen();
    applyTheme();
    openFolder();
    CHECK(action("Stack the Panes").isChecked());
    CHECK(Colours::of(table().palette()).dark);
    CHECK_FALSE(table().isColumnHidden(titlesOf(*table().model()).indexOf("Final loss")));
    CHECK(table().isColumnHidden(titlesOf(*table().model()).indexOf("Verdict")));
    CHECK_FALSE(named<QTabBar>(*window, "Details").isVisible());
}
