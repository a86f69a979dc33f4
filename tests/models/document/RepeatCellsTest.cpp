#include "models/document/tables/SummaryTable.h"
#include "tests/support/Catch.h"
#include "tests/support/Studies.h"

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE("Repeats share a line, with their mean, spread and count")
{
    std::vector<Run> runs = seedsOf({70, 71, 72}, {75, 76, 77});
    const auto secondLine = [&](const QString& column) {
        Table table = summaryTable(buildSummary(evaluate(openedTogether(runs))));
        REQUIRE(table.rows.size() == 2);
        REQUIRE(table.has(column));
        return table.find(table.rows[1], column)->fullText().toStdString();
    };
    CHECK(secondLine("run") == "3 runs");
    CHECK(secondLine("result.dev_acc") == "76.00 ± 1.00");
    CHECK(secondLine("standing") == "better dev_acc +5 ± 2.3");

    runs[5].findings = {{Message("crash").with("text", "no device"), Severity::Error}};
    CHECK(secondLine("result.dev_acc") == "75.50 ± 0.71 (2 of 3)");
    // The row has no room left for it.
    CHECK(summaryTable(buildSummary(evaluate(openedTogether(runs)))).footnotes.filter("no device").size() == 1);
}
