#include "models/tables/SummarySheet.h"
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

Sheet sheetOfState(const ReviewState& state)
{
    return summarySheet(buildSummary(evaluate(state)));
}

/// The texts under the last column of that title.
Lines columnOf(const Sheet& sheet, const QString& title)
{
    Lines texts;
    for (std::size_t column = 0; column < sheet.columns.size(); ++column) {
        if (sheet.columns[column].title != title)
            continue;
        texts.clear();
        for (const auto& row : sheet.rows)
            texts.push_back(row[column].text.toStdString());
    }
    return texts;
}

} // namespace

TEST_CASE("A submission has a column, and each case a row whether it is missing or unmatched")
{
    const Sheet sheet = sheetOfState(delivery(true));
    CHECK(sheet.columns.back().group == "first");
    CHECK(columnOf(sheet, "Case")
          == Lines{"base/owl", "base/elk", "base/fox", "base/emu", "new/yak", "Geometric mean"});
    CHECK(columnOf(sheet, "Speedup") == Lines{"0.500×", "2.00×", "1.00×", "", "", "1.00×"});
    const Lines verdicts = columnOf(sheet, "Verdict");
    CHECK(verdicts.at(0) == "✗ FAIL");
    CHECK(verdicts.at(3) == "missing");
    CHECK(columnOf(sheet, "Notes").at(4).starts_with("unmatched"));
    CHECK(columnOf(sheet, "Notes").back() == "3 of 4 cases");
}

TEST_CASE("Plain folders keep their two columns in spite of a missing and an unmatched run")
{
    const Summary summary = buildSummary(evaluate(delivery(false)));
    CHECK(summary.pivot.columns == std::vector<Lines>{{"base"}, {"new"}});
    CHECK(summary.means.at(1).speedup == Approx(1));
    CHECK(columnOf(summarySheet(summary), "Notes").back() == "3 of 4 cases");
}

TEST_CASE("A case that is left out still counts among those that the mean should cover")
{
    ReviewState state = delivery(GENERATE(true, false));
    state.runs[4].inSummary = false;
    CHECK(columnOf(sheetOfState(state), "Verdict").at(0) == "left out");
    CHECK(columnOf(sheetOfState(state), "Notes").back() == "2 of 4 cases");
    state.runs[0].inSummary = state.runs[5].inSummary = false;
    CHECK(columnOf(sheetOfState(state), "Notes").back() == "1 of 4 cases");
}

TEST_CASE("No choice of rows and columns hides a candidate's verdict")
{
    ReviewState state = delivery(GENERATE(true, false));
    state.summary.across = GENERATE(Lines{}, Lines{"run"}, Lines{"layers"}, Lines{"tp"});
    state.summary.down = GENERATE(Lines{}, Lines{"run"}, Lines{"tp"});
    const Sheet sheet = sheetOfState(state);
    for (const auto& [index, verdict] : {std::pair(4, "FAIL"), {5, "PASS"}}) {
        QString told;
        for (const auto& row : sheet.rows) {
            for (const Sheet::Entry& cell : row)
                told += cell.run == state.runs[index].id ? cell.text : QString();
        }
        CHECK(told.contains(verdict));
    }
}

TEST_CASE("An integrity finding is noted beside the run")
{
    const Sheet sheet = sheetOfState(folderOf({model("base/owl", 8, 100), model("new/owl", 4, 50)}));
    CHECK(QString::fromStdString(columnOf(sheet, "Notes").at(1)).contains("integrity: less work"));
}
