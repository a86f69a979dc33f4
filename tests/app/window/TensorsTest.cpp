#include "tests/app/window/Driver.h"
#include "tests/support/Dumps.h"

#include <QTabBar>

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE_METHOD(Driver, "Two dumps open on the first wrong entry, and each of its details can be shown")
{
    scratch.write("dumps/baseline/step0/rank0/dump.json", dumpText());
    scratch.write("dumps/npu/step0/rank0/dump.json", dumpText("640.0"));
    window->open({QString::fromStdString(scratch.path() / "dumps")});
    settle();
    CHECK(label("verdict") == "✗ FAIL");
    CHECK(label("reason").contains("fc"));
    auto& details = named<QTabBar>(*window, "Details of the entry");
    waitUntil([&] { return details.isVisible(); });
    for (int index = details.count() - 1; index >= 0; --index) {
        QTest::mouseClick(&details, Qt::LeftButton, {}, details.tabRect(index).center());
        CHECK(details.currentIndex() == index);
    }
}

TEST_CASE_METHOD(Driver, "An entry's statistics stand side by side, and fit a small screen")
{
    scratch.write("baseline/step0/rank0/dump.json", dumpText());
    scratch.write("npu/step0/rank0/dump.json", dumpText("640.1234"));
    openFolder();

    const QTableView& statistics = table("Statistics");
    waitUntil([&] { return statistics.isVisible(); });
    CHECK(columnOf(*statistics.model(), "Statistic").startsWith("Norm|Max|Min|Mean|Type"));
    CHECK(columnOf(*statistics.model(), "Candidate").startsWith("640.1234|"));
    CHECK(statistics.horizontalScrollBar()->maximum() == 0);
}

TEST_CASE_METHOD(Driver, "Beside dumps alone, the toolbar has the rule only if one was chosen")
{
    scratch.write("baseline/step0/rank0/dump.json", dumpText());
    scratch.write("npu/step0/rank0/dump.json", dumpText());
    openFolder();
    const auto& rule = named<QComboBox>(*window, "Rule");
    CHECK_FALSE(rule.isVisible());

    window->review().edit("Rule", [](ReviewState& state) { state.options.rule = Rule::fromTolerance({.abs = 1}); });
    settle();
    CHECK(rule.isVisible());
}
