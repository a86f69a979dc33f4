#include "models/text/ComparisonText.h"
#include "tests/app/window/Driver.h"

#include <QDropEvent>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>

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

void dropOn(QWidget& window, const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent entry(window.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &entry);
    QDropEvent release(window.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &release);
}

/// Holds the table against an evaluation that reuses nothing.
void checkIsFresh(const Driver& driver)
{
    driver.settle();
    const EvaluationPtr fresh = evaluate(driver.window->review().state());
    REQUIRE(driver.window->review().evaluation()->runs.size() == fresh->runs.size());
    if (fresh->runs.empty())
        return;
    const QStringList names = driver.column("Run").split('|');
    const QStringList verdicts = driver.column("Verdict").split('|');
    REQUIRE(std::cmp_equal(names.size(), fresh->runs.size()));
    for (qsizetype row = 0; const EvaluatedRun& run : fresh->runs) {
        CHECK(names[row].toStdString() == run.run->name);
        if (run.role == Role::Candidate)
            CHECK(verdicts[row].contains(verdictText(run.comparison->verdict), Qt::CaseInsensitive));
        ++row;
    }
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
    CHECK(pair().startsWith(table().currentIndex().siblingAtColumn(0).data().toString()));
}

TEST_CASE_METHOD(Driver, "Opening, removing, cancelling and closing during loads never leave a stale result")
{
    std::mt19937 random(GENERATE(1U, 2U, 3U));
    const auto below = [&](std::size_t count) { return random() % count; };
    const auto write = [&](std::size_t number) {
        const double offset = below(2) == 0 ? 0 : 0.5;
        writeRun(
            "set" + std::to_string(number % 2) + "/run" + std::to_string(number),
            [offset](int step) { return 2 + offset + 1.0 / step; }, 1, below(3) == 0 ? 1500 : 3000);
    };
    for (std::size_t number = 0; number < 6; ++number)
        write(number);

    for (int turn = 0; turn < 150; ++turn) {
        Review& review = window->review();
        const auto& runs = review.state().runs;
        const RunId some = runs.empty() ? RunId() : runs[below(runs.size())].id;
        const QString folder = path("set" + std::to_string(below(2)));
        const std::vector<std::function<void()>> moves{
            [&] { window->open({folder}); },
            [&] { dropOn(*window, folder); },
            [&] { review.edit("Remove", [some](ReviewState& state) { state.remove(some); }); },
            [&] { review.edit("Baseline", [some](ReviewState& state) { state.makeBaseline(some); }); },
            [&] { review.cancelLoading(); },
            [&] { below(2) == 0 ? review.undo() : review.redo(); },
            [&] { action("Follow Growing").trigger(); },
            [&] { write(below(6)); },
            [&] { below(3) == 0   ? reopen()
                  : below(2) == 0 ? review.clear()
                                  : void(); },
            [&] { checkIsFresh(*this); }};
        moves[below(moves.size())]();
        QTest::qWait(static_cast<int>(below(3)));
    }
    checkIsFresh(*this);
}
