#pragma once

#include "app/window/MainWindow.h"
#include "tests/models/tables/Tables.h"
#include "tests/support/Scratch.h"
#include "tests/support/Widgets.h"
#include "widgets/loading/Banner.h"
#include "widgets/style/Theme.h"

#include <QComboBox>
#include <QSettings>
#include <QTabBar>
#include <QTableView>

namespace lockstep::test {

/// A loss that falls, with wiggles of its own at each step.
inline double wigglyLoss(int step)
{
    return 3 - 0.005 * step + 0.002 * (step * step * 7919 % 101);
}

/// The real window with fresh settings, and what a user does to it.
class Driver {
public:
    Driver()
    {
        QSettings().clear();
        applyTheme();
        reopen();
    }

    void reopen()
    {
        if (window)
            window->close();
        window = std::make_unique<MainWindow>();
        window->setWindowState(Qt::WindowNoState);
        window->resize(1366, 768);
        window->show();
        window->activateWindow();
        REQUIRE(QTest::qWaitForWindowActive(window.get()));
    }

    void writeRun(const std::string& name, const std::function<double(int)>& loss, int first = 1, int last = 60) const
    {
        std::string text = "step,loss\n";
        for (int step = first; step <= last; ++step)
            text += std::to_string(step) + ',' + QString::number(loss(step), 'f', 4).toStdString() + '\n';
        scratch.write(name + ".csv", text);
    }

    /// A baseline, a run that agrees, and one that is 0.5 too high at steps 20 and 40.
    void writeThreeRuns() const
    {
        writeRun("base", wigglyLoss);
        writeRun("close", [](int step) { return wigglyLoss(step) + 0.001; });
        writeRun("spiky", [](int step) { return wigglyLoss(step) + (step == 20 || step == 40 ? 0.5 : 0); });
    }

    QString path(const std::string& name = {}) const { return QString::fromStdString(scratch.path() / name); }

    void openFolder()
    {
        window->open({path()});
        settle();
    }

    static void waitUntil(const std::function<bool()>& isDone) { REQUIRE(QTest::qWaitFor(isDone, 60'000)); }
    void settle() const
    {
        waitUntil([this] { return window->review().isSettled(); });
    }

    QTableView& table(const QString& name = "Runs") const { return named<QTableView>(*window, name); }
    QString column(const QString& title) const { return columnOf(*table().model(), title); }
    QString label(const QString& objectName) const { return window->findChild<QLabel*>(objectName)->text(); }
    QString pair() const { return label("pair"); }
    Banner& banner() const { return *window->findChild<Banner*>("news"); }

    static void click(const QTableView& view, int row, int column, Qt::KeyboardModifiers keys = {})
    {
        QTest::mouseClick(view.viewport(), Qt::LeftButton, keys,
                          view.visualRect(view.model()->index(row, column)).center());
    }

    void select(const QString& run, Qt::KeyboardModifiers keys = {}) const
    {
        click(table(), column("Run").split('|').indexOf(run), 1, keys);
    }

    void clickCheckBox(const QTableView& view, int row) const
    {
        const QRect cell = view.visualRect(view.model()->index(row, 0));
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, {cell.left() + 15, cell.center().y()});
        settle();
    }

    void enter(const QString& field, const QString& text) const
    {
        auto& edit = named<QLineEdit>(*window, field);
        REQUIRE(edit.isVisible());
        retype(edit, text);
        QTest::keyClick(&edit, Qt::Key_Return);
        settle();
    }

    void choose(const QString& boxName, const QString& item) const
    {
        auto& box = named<QComboBox>(*window, boxName);
        REQUIRE(box.findText(item) >= 0);
        box.setCurrentIndex(box.findText(item));
        emit box.activated(box.currentIndex());
        settle();
    }

    /// By the start of its text in the menu.
    QAction& action(const QString& text) const
    {
        return childWhere<QAction>(*window, text,
                                   [&](const QAction* each) { return each->text().remove('&').startsWith(text); });
    }

    void trigger(const QString& text) const
    {
        REQUIRE(action(text).isEnabled());
        action(text).trigger();
        settle();
    }

    /// To a tab, or to a page behind a tab's switch.
    void turnTo(const QString& barName, const QString& title) const
    {
        auto& bar = named<QTabBar>(*window, barName);
        const auto indexIn = [](const QTabBar& tabs, const QString& start) {
            int index = tabs.count() - 1;
            while (index >= 0 && !tabs.tabText(index).startsWith(start))
                --index;
            return index;
        };
        const auto clickTab = [&](QTabBar& tabs, const QString& start) {
            if (const int index = indexIn(tabs, start); index != tabs.currentIndex())
                QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(index).center());
            REQUIRE(tabs.tabText(tabs.currentIndex()).startsWith(start));
            QCoreApplication::processEvents();
        };
        if (indexIn(bar, title) >= 0)
            return clickTab(bar, title);
        auto& choice =
            childWhere<QTabBar>(*bar.parent(), title, [&](const QTabBar* each) { return indexIn(*each, title) >= 0; });
        clickTab(bar, choice.accessibleName());
        clickTab(choice, title);
    }

    QString currentView() const
    {
        return childWhere<Tabs>(*window, "Views", [](const Tabs*) { return true; }).currentPage()->accessibleName();
    }

    void toggleColumn(const QString& title) const
    {
        emit window->findChild<RunPanel*>()->columnMenu()->aboutToShow();
        trigger(title);
    }

    Scratch scratch;
    std::unique_ptr<MainWindow> window;
};

} // namespace lockstep::test
