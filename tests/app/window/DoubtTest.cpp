#include "models/document/tables/RunColumns.h"
#include "models/document/tables/SummaryTable.h"
#include "tests/app/window/Driver.h"
#include "tests/support/Doubts.h"
#include "widgets/import/ImportDialog.h"
#include "widgets/import/PreviewView.h"

#include <QInputDialog>
#include <QMenu>

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE_METHOD(Driver, "Doubts: the figure is marked, and one click takes the other reading")
{
    ReviewState state;
    state.add(std::make_shared<const Run>(timedRun("base")), Role::Baseline);
    state.add(std::make_shared<const Run>(withDoubt(timedRun("theirs", 4), Doubt::About::Loss,
                                                    {{metric::Loss, fieldAround("loss", 3, 0.001)}})),
              Role::Candidate);
    window->review().reset(state);
    settle();
    const auto marks = [&] {
        return summaryTable(buildSummary(window->review().evaluation())).footnotes.filter("theirs: Nothing is called");
    };
    const auto finalLoss = [&] {
        const Evaluation& evaluation = *window->review().evaluation();
        return runColumns(evaluation, {"final"}).front().cell(evaluation.runs.back());
    };
    CHECK(label("verdict").contains("INCONCLUSIVE"));
    CHECK(finalLoss().fullText().startsWith("? "));
    CHECK(finalLoss().toolTip.contains("Nothing is called loss"));
    CHECK(marks().size() == 1);

    button(*window, "Take the other reading").click();
    settle();
    CHECK(label("verdict").contains("PASS"));
    CHECK(finalLoss().note.isEmpty());
    CHECK(marks().isEmpty());
    trigger("Undo");
    CHECK(label("verdict").contains("INCONCLUSIVE"));
    button(*window, "Confirm this one").click();
    settle();
    CHECK(label("verdict").contains("FAIL"));
}

TEST_CASE_METHOD(Driver, "Advice: the window offers a button where the command line names an option")
{
    for (const auto& [name, ms] : {std::pair("base.log", 100), {"chip.log", 80}}) {
        QString log;
        for (int step = 1; step <= 30; ++step)
            log += QString("step %1 | acc 0.%1 | step_time %2 ms\n").arg(step).arg(ms);
        scratch.write(name, log.toStdString());
    }
    openFolder();
    CHECK(label("verdict") == "? INCONCLUSIVE");
    for (const QLabel* each : window->findChildren<QLabel*>())
        CHECK_FALSE(each->text().contains("--"));
    button(*window, "Use performance-only").click();
    settle();
    CHECK(window->review().state().options.rule.name == "performance-only");

    emit window->findChild<DetailsPanel*>()->findings()->remedyChosen({Remedy::Kind::StateSetting, "global_batch"});
    auto& dialog = *window->findChild<QInputDialog*>();
    dialog.setTextValue(dialog.textValue() + "64");
    dialog.accept();
    CHECK(window->review().state().runs.back().overrides.at("global_batch") == "64");
}

TEST_CASE_METHOD(Driver, "Findings: one is open, and the others unfold")
{
    writeRun("base", wigglyLoss);
    writeRun("early", [](int step) { return wigglyLoss(step + 1); }, 0, 59);
    openFolder();
    const auto cardsInSight = [this] {
        return std::ranges::count_if(window->findChildren<QWidget*>(), [](const QWidget* each) {
            return each->property("role") == "card" && each->isVisible();
        });
    };
    waitUntil([&] { return cardsInSight() == 1; });
    button(*window, "▸").click();
    CHECK(cardsInSight() > 1);
}

TEST_CASE_METHOD(Driver, "Doubts: a run with no loss leads to the import dialog, where a click names the loss")
{
    for (const char* name : {"a.log", "b.log"})
        scratch.write(name,
                      "step=1 zz=7.5 acc=0.1\nstep=2 zz=7.25 acc=0.2\nstep=3 zz=7.125 acc=0.3\n" + std::string(name));
    openFolder();
    button(*window, "Read differently").click();
    auto& dialog = *window->findChild<ImportDialog*>();
    waitUntil([&] { return named<QComboBox>(dialog, "Loss").isEnabled(); });

    auto& lines = *dialog.findChild<PreviewView*>();
    QTextCursor cursor = lines.textCursor();
    cursor.setPosition(static_cast<int>(lines.toPlainText().indexOf("7.25")) + 2);
    QTest::mouseClick(lines.viewport(), Qt::LeftButton, {}, lines.cursorRect(cursor).center());
    childWhere<QAction>(dialog, "Loss", [](const QAction* each) { return each->text() == u"Loss"; }).trigger();
    dialog.findChild<QMenu*>()->close();
    waitUntil([&] { return named<QLabel>(dialog, "What was read").text().contains("7.125"); });
    dialog.accept();
    settle();
    CHECK(column("Final loss") == "7.125|7.125");
}
