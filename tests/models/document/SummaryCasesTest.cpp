#include "models/document/tables/SummaryTable.h"
#include "tests/support/Benchmarks.h"
#include "tests/support/Catch.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

using Lines = std::vector<std::string>;

Run model(const std::string& name, int layers, double stepMs)
{
    Run run = benchmark(name, stepMs);
    run.config.set(setting::Layers, Setting::fromNumber(layers, Origin::Log));
    return run;
}

/// Of four baselines, owl's candidate is slow and wrong, and emu has none. Yak has no baseline.
ReviewState delivery(bool isSubmission)
{
    Run wrong = model("new/owl", 2, 200);
    wrong.metrics[metric::Loss] = seriesOver(1, 40, [](Step) { return 9; });
    ReviewState state = folderOf({model("base/owl", 2, 100), model("base/elk", 3, 100), model("base/fox", 4, 100),
                                  model("base/emu", 5, 100), wrong, model("new/elk", 3, 50), model("new/fox", 4, 100),
                                  model("new/yak", 9, 10)},
                                 {.fields = {SummaryField::Speedup, SummaryField::Verdict}});
    if (isSubmission) {
        state.submissions.push_back({1, "first"});
        for (RunEntry& entry : std::span(state.runs).subspan(4)) {
            entry.submission = 1;
            entry.role = Role::Candidate;
        }
    }
    return state;
}

Table tableOfState(const ReviewState& state)
{
    return summaryTable(buildSummary(evaluate(state)));
}

/// The texts under the last column of that title.
Lines columnOf(const Table& table, const QString& title)
{
    Lines texts;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        if (table.columns[column].title != title)
            continue;
        texts.clear();
        for (const auto& row : table.rows)
            texts.push_back(row[column].text.toStdString());
    }
    return texts;
}

} // namespace

TEST_CASE("A submission has a column, and each case a row whether it is missing or unmatched")
{
    const Table table = tableOfState(delivery(true));
    CHECK(table.columns.back().group == "first");
    CHECK(columnOf(table, "Case") == Lines{"owl", "elk", "fox", "emu", "yak", "Geometric mean"});
    CHECK(columnOf(table, "Speedup") == Lines{"0.50×", "2.00×", "1.00×", "", "", "1.00×"});
    const Lines verdicts = columnOf(table, "Verdict");
    CHECK(verdicts.at(0) == "✗ FAIL");
    CHECK(verdicts.at(3) == "missing");
    CHECK(columnOf(table, "Notes").at(4).starts_with("uncompared"));
    CHECK(columnOf(table, "Notes").back() == "3 of 4 cases");
}

TEST_CASE("Plain folders keep their two columns in spite of a missing and an unmatched run")
{
    const Summary summary = buildSummary(evaluate(delivery(false)));
    CHECK(summary.pivot.columns == std::vector<Lines>{{"base"}, {"new"}});
    CHECK(summary.means.at(1).speedup == Approx(1));
    CHECK(columnOf(summaryTable(summary), "Notes").back() == "3 of 4 cases");
}

TEST_CASE("A case that is left out still counts among those that the mean should cover")
{
    ReviewState state = delivery(GENERATE(true, false));
    state.runs[4].inSummary = false;
    CHECK(columnOf(tableOfState(state), "Verdict").at(0) == "left out");
    CHECK(columnOf(tableOfState(state), "Notes").back() == "2 of 4 cases");
    state.runs[0].inSummary = state.runs[5].inSummary = false;
    CHECK(columnOf(tableOfState(state), "Notes").back() == "1 of 4 cases");
}

TEST_CASE("No choice of rows and columns hides a candidate's verdict")
{
    ReviewState state = delivery(GENERATE(true, false));
    state.summary.across = GENERATE(Lines{}, Lines{"run"}, Lines{"layers"}, Lines{"tp"});
    state.summary.down = GENERATE(Lines{}, Lines{"run"}, Lines{"tp"});
    const Table table = tableOfState(state);
    for (const auto& [index, verdict] : {std::pair(4, "FAIL"), {5, "PASS"}}) {
        QString told;
        for (const auto& row : table.rows) {
            for (const Cell& cell : row)
                told += cell.run == state.runs[index].id ? cell.text : QString();
        }
        CHECK(told.contains(verdict));
    }
}

TEST_CASE("An integrity finding is noted beside the run")
{
    const Table table = tableOfState(folderOf({model("base/owl", 8, 100), model("new/owl", 4, 50)}));
    CHECK(QString::fromStdString(columnOf(table, "Notes").at(1)).contains("integrity: less work"));
}
