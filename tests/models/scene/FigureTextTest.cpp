#include "models/scene/MatrixText.h"
#include "models/text/ComparisonText.h"
#include "tests/support/Catch.h"
#include "tests/support/Scenes.h"

#include <QRegularExpression>

using namespace lockstep;
using namespace lockstep::test;

namespace {

Run timed(Run run, double milliseconds, const std::map<std::string, double>& settings = {})
{
    run.metrics[metric::StepTimeMs] = seriesOver(1, 200, [&](Step) { return milliseconds; });
    configure(run, settings);
    return run;
}

QString cellUnder(const Table& table, const QString& heading, std::size_t row)
{
    const auto column = std::ranges::find(table.columns, heading, &Table::Column::title);
    REQUIRE(column != table.columns.end());
    return table.rows.at(row).at(column - table.columns.begin()).text;
}

} // namespace

TEST_CASE("The heading gives the verdict with its rule and window")
{
    const auto evaluation = evaluationOf({fallingRun("eager"), fallingRun("compiled", 200, {{120, 0.5}, {10, 1}})},
                                         within({.abs = 0.01}, {.first = 101, .last = 200}));
    const FigureHeading heading = headingOf(*buildScene(evaluation, {}));
    CHECK(heading.title == "compiled against eager");
    CHECK(heading.verdict == Verdict::Fail);
    CHECK(heading.terms == dotted({"Steps 101–200", "Rule: every step within ±0.01", "Comparable: unknown"}));
    CHECK(heading.outcome == dotted({"1 of 100 points outside", "worst Δ +0.5 (+22.3%) at step 120"}));
}

TEST_CASE("A figure that hides a failing candidate says that it hides one")
{
    ReviewState state = stateOf({fallingRun("base"), fallingRun("good"), fallingRun("bad", 200, {{9, 1}})});
    CHECK(headingOf(*buildScene(evaluate(state), {})).outcome.startsWith(dotted({"1 of 2 fail", "1 of 2 pass"})));
    state.runs.back().shown = false;
    const FigureHeading heading = headingOf(*buildScene(evaluate(state), {}));
    CHECK(heading.verdict == Verdict::Pass);
    CHECK(heading.terms.endsWith("Candidates not shown: 1  ·  Overall verdict: FAIL"));
}

TEST_CASE("An inconclusive figure says why, alone or among others")
{
    Run killed = fallingRun("killed");
    Series& loss = killed.metrics[metric::Loss];
    loss.steps.truncate(80);
    loss.values.truncate(80);
    loss.positions.truncate(80);
    std::vector runs{fallingRun("base"), killed};
    if (GENERATE(false, true))
        runs.insert(runs.begin() + 1, fallingRun("bad", 200, {{9, std::nan("")}}));
    const auto notes = notesOf(*buildScene(evaluationOf(runs), {}));
    REQUIRE_FALSE(notes.empty());
    CHECK(notes.front().text.contains("ends at step 80"));
}

TEST_CASE("Runs with the same kind of finding share a note")
{
    const auto notes =
        notesOf(*buildScene(evaluationOf({fallingRun("base"), fallingRun("a", 200, {{9, std::nan("")}}),
                                          fallingRun("fine"), fallingRun("b", 200, {{30, std::nan("")}})}),
                            {}));
    REQUIRE_FALSE(notes.empty());
    CHECK(notes.front().subject == "a");
    CHECK(notes.front().text.contains("step 9"));
    CHECK(notes.front().text.endsWith("Similar for b."));
}

TEST_CASE("The table names the kind of memory, and marks a speedup that other settings explain")
{
    std::vector runs{timed(fallingRun("base"), 400, {{"global_batch", 64}, {"zero_stage", 0}}),
                     timed(fallingRun("zero"), 320, {{"global_batch", 64}, {"zero_stage", 2}})};
    runs[0].peakMemoryMib[MemoryKind::Reserved] = 21722;
    const auto scene = buildScene(evaluationOf(runs), {});
    const Table table = runTableOf(*scene);
    CHECK(cellUnder(table, "Throughput\nsamples/s", 1) == "200.0");
    CHECK(cellUnder(table, "Peak memory\nreserved, MiB", 0) == "21,722");
    CHECK(cellUnder(table, "Peak memory\nreserved, MiB", 1) == "not logged");
    CHECK(std::ranges::count(table.rows.at(1), QString("† 1.25×"), &Cell::fullText) == 1);
    CHECK(footnotesOf(*scene).front().contains("ZeRO"));
}

TEST_CASE("Runs for which a finding reads the same are named together, and so are the settings at odds")
{
    const auto runWith = [](const char* name, double batch, double length) {
        return timed(fallingRun(name), 400, {{"global_batch", batch}, {"seq_len", length}});
    };
    const auto scene = buildScene(
        evaluationOf({runWith("base", 64, 512), runWith("a", 32, 512), runWith("b", 32, 512), runWith("c", 64, 1024)}),
        {});
    const auto notes = notesOf(*scene);
    REQUIRE(notes.size() >= 2);
    CHECK(notes[0].subject == "a, b");
    CHECK_FALSE(notes[0].text.contains("Similar"));
    CHECK(notes[1].subject == "c");
    CHECK(headingOf(*scene).terms.contains("Comparable: no (different " + settingLabels({"global_batch", "seq_len"})));
}

TEST_CASE("What is unknown for every run has a footnote instead of a column")
{
    const auto scene =
        buildScene(evaluationOf({timed(fallingRun("Baseline"), 400), timed(fallingRun("new"), 320)}), {});
    CHECK_FALSE(runTableOf(*scene).has("memory"));
    CHECK_FALSE(runTableOf(*scene).has("samples"));
    CHECK(footnotesOf(*scene).back() == "Not known for any run: throughput, peak memory.");
    CHECK(scene->legend.front().text == "Baseline");
}

TEST_CASE("The reviewer's title and decisions stand beside what was computed")
{
    ReviewState state = stateOf({fallingRun("base"), fallingRun("good"), fallingRun("bad", 200, {{9, 1}})});
    state.decide(state.runs[2].id, Decision::Accept, "one bad batch");
    const auto scene = buildScene(evaluate(state), {});
    const FigureHeading heading = headingOf(*scene, "Second attempt");
    CHECK(heading.title == "Second attempt");
    CHECK(heading.terms.startsWith("2 runs against base"));
    CHECK(heading.verdict == Verdict::Fail);
    CHECK(heading.decision == "Reviewer: Accepted 1 of 2");
    CHECK(cellUnder(runTableOf(*scene), "Verdict", 2) == "✗ FAIL");
    CHECK(cellUnder(runTableOf(*scene), "Reviewer's\ndecision", 2) == "Accepted");
    CHECK(commentsOf(*scene).at(0).text == "one bad batch");
}

TEST_CASE("In the trend view, the table has each candidate's mean delta")
{
    const auto evaluation = evaluationOf({fallingRun("base"), fallingRun("a", 200, {{9, 1}}), fallingRun("b")});
    CHECK(cellUnder(runTableOf(*buildScene(evaluation, {.trend = Trend::BlockMeans})), "Mean Δ\nin window", 1)
          == "+0.005");
}

TEST_CASE("Of too many runs, the table keeps those that fail")
{
    std::vector runs{fallingRun("base", 20)};
    for (int index = 0; index < 70; ++index)
        runs.push_back(fallingRun("run" + std::to_string(index), 20, {{5, index == 69 ? 1 : 0}}));
    const Table table = runTableOf(*buildScene(evaluationOf(runs), {}));
    CHECK(table.footnotes == QStringList{"and 11 more"});
    CHECK(std::ranges::count(table.rows, QString("run69"), [](auto& row) { return row.front().text; }) == 1);
}

TEST_CASE("A group is labelled with what it shares, and a pair is described in words")
{
    CHECK(groupLabel({.shared = {{"ga", Setting::fromNumber(8, Origin::Log)}}}) == "GA 8");
    const Matrix::Cell failing{.verdict = Verdict::Fail, .comparable = false, .points = 11, .outliers = 8};
    const Matrix matrix{.order = {0, 1}, .names = {"a", "b"}, .cells = {{{}, failing}, {failing, {}}}};
    CHECK(pairText(matrix, 0, 1) == "b against a\n✗ FAIL\n8 of 11 points outside\nComparable: no");
    CHECK(headingOf(matrix, {}).outcome.endsWith("0 of 1 pairs agree"));
}
