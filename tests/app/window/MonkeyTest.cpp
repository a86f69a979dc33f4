#include "tests/app/window/Driver.h"

#include <QMenu>
#include <QMenuBar>

#include <random>

using namespace lockstep;
using namespace lockstep::test;

namespace {

/// Those that neither open a dialog nor end the program.
QList<QAction*> quietActions(const QMenuBar& bar)
{
    QList<QAction*> actions;
    for (const QAction* title : bar.actions())
        actions += title->menu()->actions();
    actions.removeIf([](const QAction* action) {
        const QString text = action->text().remove('&');
        return action->menu() || text.isEmpty() || text.endsWith(u'…') || text == "Quit" || text == "Save Review"
               || text.startsWith("About");
    });
    return actions;
}

} // namespace

TEST_CASE_METHOD(Driver, "Random use, with no waiting, ends in a window that shows the review as it is")
{
    std::mt19937 random(GENERATE(1U, 2U, 3U));
    const auto below = [&](qsizetype count) { return static_cast<int>(random() % std::max<qsizetype>(count, 1)); };
    writeThreeRuns();
    writeRun("short", wigglyLoss, 30, 45);
    openFolder();
    const QList<QAction*> actions = quietActions(*window->menuBar());
    const QList<QTabBar*> bars = window->findChildren<QTabBar*>();

    for (int turn = 0; turn < 300; ++turn) {
        const int choice = below(12);
        if (choice == 0)
            window->open({path()});
        else if (choice == 1)
            click(table(), below(table().model()->rowCount()), 1, below(2) == 0 ? Qt::ControlModifier : Qt::NoModifier);
        else if (choice == 2)
            bars[below(bars.size())]->setCurrentIndex(below(4));
        else if (choice == 3)
            settle();
        else
            actions[below(actions.size())]->trigger();
        QCoreApplication::processEvents();
    }

    openFolder();
    QStringList names;
    for (const EvaluatedRun& run : window->review().evaluation()->runs)
        names << QString::fromStdString(run.run->name);
    CHECK(column("Run") == names.join('|'));
    CHECK(label("pair").startsWith(table().currentIndex().siblingAtColumn(0).data().toString()));
}
