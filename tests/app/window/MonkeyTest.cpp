#include "models/text/ComparisonText.h"
#include "tests/app/window/Reviewer.h"
#include "tests/support/ServingResults.h"

#include <QDropEvent>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>

#include <random>
#include <set>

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

/// Training runs with step times and kernels, two sets of answers, and two serving results.
void writeEveryKind(const Driver& driver)
{
    for (const auto& [name, offset] : {std::pair<std::string, double>("base", 0), {"close", 0.001}, {"far", 0.5}}) {
        QString log;
        for (int step = 1; step <= 60; ++step)
            log += QString("step %1 | loss %2 | step_time 80 ms\n").arg(step).arg(wigglyLoss(step) + offset);
        driver.scratch.write("all/" + name + ".log", log.toStdString()
                                                         + " Time (%)  Total Time (ns)  Instances  Avg (ns)  Name\n"
                                                           " --------  ---------------  ---------  --------  ----\n"
                                                           "    100.0        3,000,000      1,500   2,000.0  gemm\n");
    }
    driver.writeRun("all/short", wigglyLoss, 30, 45);
    driver.scratch.write("all/loop.jsonl", R"({"id": "a", "text": "the sky is blue"})"
                                           "\n");
    driver.scratch.write("all/batch.jsonl", R"({"id": "a", "text": "the sky is red"})"
                                            "\n");
    driver.scratch.write("all/baseline.json", vllmResult(2000));
    driver.scratch.write("all/exact.json", vllmResult(1600));
}

using Tab = std::pair<QTabBar*, int>;

std::vector<Tab> tabsOf(const QWidget& window)
{
    std::vector<Tab> tabs;
    for (QTabBar* bar : window.findChildren<QTabBar*>()) {
        // It needs dumps, and has a test of its own.
        if (bar->accessibleName() == u"Details of the entry")
            continue;
        std::vector<Tab> own;
        for (int index = 0; index < bar->count(); ++index) {
            if (bar->isTabVisible(index))
                own.emplace_back(bar, index);
        }
        // A switch is not shown for a single page.
        if (own.size() > 1)
            tabs.insert(tabs.end(), own.begin(), own.end());
    }
    return tabs;
}

/// A column's cells, without those of the headings.
QStringList runRows(const Driver& driver, const QString& title, int role = Qt::DisplayRole)
{
    const QAbstractItemModel& model = *driver.table().model();
    QStringList cells;
    for (int row = 0; row < model.rowCount(); ++row) {
        if (const QModelIndex index = model.index(row, titlesOf(model).indexOf(title));
            !RunTableModel::isHeading(index))
            cells << index.data(role).toString();
    }
    return cells;
}

/// Holds the table against an evaluation that reuses nothing.
void checkIsFresh(const Driver& driver)
{
    driver.settle();
    const EvaluationPtr fresh = evaluate(driver.window->review().state());
    REQUIRE(driver.window->review().evaluation()->runs.size() == fresh->runs.size());
    if (fresh->runs.empty())
        return;
    const QStringList names = runRows(driver, "Run", Qt::EditRole);
    const QStringList verdicts = runRows(driver, "Verdict");
    REQUIRE(std::cmp_equal(names.size(), fresh->runs.size()));
    for (const EvaluatedRun& run : fresh->runs) {
        const qsizetype row = names.indexOf(QString::fromStdString(run.run->name));
        REQUIRE(row >= 0);
        if (run.role == Role::Candidate && verdicts[row] == u"running")
            CHECK(run.comparison->verdict == Verdict::Inconclusive);
        else if (run.role == Role::Candidate)
            CHECK(verdicts[row].contains(verdictText(run.comparison->verdict), Qt::CaseInsensitive));
    }
}

} // namespace

TEST_CASE_METHOD(Reviewer, "Random use of every tab, with no waiting, ends in a window that shows the review as it is")
{
    std::mt19937 random(GENERATE(1U, 2U, 3U));
    const auto below = [&](qsizetype count) { return static_cast<int>(random() % std::max<qsizetype>(count, 1)); };
    writeEveryKind(*this);
    const QString submission = writeZip("acme.zip", 0.5);
    const auto openEveryKind = [&] {
        window->open({path("all")});
        settle();
        if (window->review().state().submissions.empty())
            drop(submission, AsSubmission);
    };
    openEveryKind();
    const QList<QAction*> actions = quietActions(*window->menuBar());
    const std::vector<Tab> tabs = tabsOf(*window);
    for (const auto& [bar, count] : {std::pair("Views", 5), {"Overview", 3}, {"Performance", 3}, {"Details", 4}})
        REQUIRE(std::ranges::count(tabs, &named<QTabBar>(*window, bar), &Tab::first) >= count);
    CHECK(window->minimumSizeHint().width() <= 960);
    CHECK(window->minimumSizeHint().height() <= 520);

    std::set<Tab> visited;
    const auto visitTab = [&] {
        std::vector<Tab> inSight;
        std::ranges::copy_if(tabs, std::back_inserter(inSight), [](const Tab& tab) {
            return tab.first->isVisible() && tab.first->isTabVisible(tab.second);
        });
        std::ranges::shuffle(inSight, random);
        std::ranges::stable_partition(inSight, [&](const Tab& tab) { return !visited.contains(tab); });
        if (inSight.empty())
            return;
        const auto [bar, index] = inSight.front();
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
        visited.emplace(bar, bar->currentIndex());
    };
    // Some actions take items away, and their tabs with them, so it may take a while to see them all.
    for (int turn = 0; turn < 300 || (visited.size() < tabs.size() && turn < 5000); ++turn) {
        const int choice = below(15);
        if (choice == 0)
            window->open({path("all")});
        else if (choice == 1)
            click(table(), below(table().model()->rowCount()), 1, below(2) == 0 ? Qt::ControlModifier : Qt::NoModifier);
        else if (choice == 2)
            below(3) == 0 ? openEveryKind() : settle();
        else if (choice < 7)
            visitTab();
        else
            actions[below(actions.size())]->trigger();
        QCoreApplication::processEvents();
    }
    for (const auto& [bar, index] : tabs) {
        INFO(bar->accessibleName().toStdString() << ": " << bar->tabText(index).toStdString());
        CHECK(visited.contains({bar, index}));
    }

    window->open({path("all")});
    settle();
    const Evaluation& evaluation = *window->review().evaluation();
    QStringList names;
    for (const EvaluatedRun& run : evaluation.runs)
        names << QString::fromStdString(run.run->name);
    QStringList rows = runRows(*this, "Run", Qt::EditRole);
    rows.sort();
    names.sort();
    CHECK(rows == names);
    turnTo("Views", "Curves");
    const int last = table().model()->rowCount() - 1;
    table().setCurrentIndex(table().model()->index(last, 1));
    if (const EvaluatedRun* chosen = evaluation.find(RunTableModel::runIdAt(table().currentIndex())))
        CHECK(pair().startsWith(QString::fromStdString(chosen->shownName())));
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
