#include "models/tables/RunTableModel.h"

#include "models/tables/RunSorter.h"
#include "models/tables/TableModel.h"
#include "tests/models/tables/Tables.h"

#include <QSignalSpy>

using namespace lockstep;
using namespace lockstep::test;

namespace {

Run timed(Run run, double stepMs, const std::map<std::string, double>& settings = {})
{
    run.metrics[metric::StepTimeMs] = seriesOver(1, 20, [=](Step) { return stepMs; });
    configure(run, settings);
    return run;
}

} // namespace

TEST_CASE("The run table has only columns with something to say")
{
    RunTableModel model;
    watch(model);
    model.setEvaluation(evaluate(stateOf({flatRun("a"), flatRun("b", {{7, 2.5}})})));

    CHECK(titlesOf(model).join('|') == "Run|Verdict|Comparable|Worst Δ|Outliers|Final loss");
    CHECK(columnOf(model, "Verdict") == "baseline|✗ FAIL");
    CHECK(columnOf(model, "Worst Δ", Qt::AccessibleTextRole) == "|+0.5 @7");
    CHECK(columnOf(model, "Outliers", Qt::AccessibleTextRole) == "|1 / 20");

    model.setEvaluation(evaluate({}));
    CHECK(model.rowCount() == 0);
}

TEST_CASE("A run of another model has no speedup in the run table")
{
    RunTableModel model;
    model.setEvaluation(
        evaluate(stateOf({timed(flatRun("heron"), 400, {{"layers", 12}}), timed(flatRun("fast"), 200, {{"layers", 12}}),
                          timed(flatRun("otter"), 100, {{"layers", 50}})})));
    CHECK(columnOf(model, "Speedup") == "|2.00×|");
}

TEST_CASE("A speedup is marked where a setting that changes cost differs, in copies too")
{
    RunTableModel model;
    watch(model);
    model.setEvaluation(evaluate(stateOf({timed(flatRun("a"), 400, {{"zero_stage", 1}, {"tp", 2}}),
                                          timed(flatRun("b"), 200, {{"zero_stage", 1}, {"tp", 2}}),
                                          timed(flatRun("c"), 100, {{"zero_stage", 0}, {"tp", 2}})})));

    CHECK(columnOf(model, "Speedup", NoteRole) == "||†");
    CHECK(columnOf(model, "Speedup", CopyRole) == "|2|4 (not like for like: ZeRO stage)");
    CHECK(columnOf(model, "ZeRO stage") == "1|1|0");
    CHECK_FALSE(titlesOf(model).contains("TP"));
}

TEST_CASE("With several baselines each case has a heading, and each candidate names its baseline")
{
    ReviewState state = stateOf({flatRun("a"), flatRun("b"), flatRun("c"), flatRun("d")});
    state.runs[1].role = Role::Baseline;
    state.runs[2].baseline = state.runs[0].id;
    state.runs[3].baseline = state.runs[1].id;
    RunTableModel model;
    model.setEvaluation(evaluate(state));

    CHECK(columnOf(model, "Run") == "a|a|c|b|b|d");
    CHECK(columnOf(model, "Baseline") == "||a|||b");
}

TEST_CASE("A new tolerance changes the cells without a reset")
{
    ReviewState state = stateOf({flatRun("a"), flatRun("b", {{7, 2.5}})});
    RunTableModel model;
    watch(model);
    model.setEvaluation(evaluate(state));
    const QSignalSpy resets(&model, &QAbstractItemModel::modelReset);
    state.options.rule = Rule::fromTolerance({.abs = 1});
    model.setEvaluation(evaluate(state));

    CHECK(resets.isEmpty());
    CHECK(columnOf(model, "Verdict") == "baseline|✓ PASS");
}

TEST_CASE("Runs sort by number, with blanks last either way")
{
    RunTableModel model;
    RunSorter sorter;
    sorter.setSourceModel(&model);
    watch(sorter);
    model.setEvaluation(evaluate(stateOf(
        {flatRun("run1"), timed(flatRun("run10"), 90), timed(flatRun("run2"), 1100), timed(flatRun("run3"), 200)})));
    const int stepTime = titlesOf(model).indexOf("Step ms");

    sorter.sort(stepTime, Qt::AscendingOrder);
    CHECK(columnOf(sorter, "Run") == "run10|run3|run2|run1");
    sorter.sort(stepTime, Qt::DescendingOrder);
    CHECK(columnOf(sorter, "Run") == "run2|run3|run10|run1");
    sorter.sort(0);
    CHECK(columnOf(sorter, "Run") == "run1|run2|run3|run10");
    sorter.setWords("pass RUN1");
    CHECK(columnOf(sorter, "Run") == "run10");
}

TEST_CASE("A copied table holds no formula and keeps its shape")
{
    const auto [name, field] = GENERATE(table<std::string, QString>({{"=1+1", "'=1+1"},
                                                                     {" @cmd", "' @cmd"},
                                                                     {"-2+3", "'-2+3"},
                                                                     {"+x", "'+x"},
                                                                     {"-0.5", "-0.5"},
                                                                     {"a,=b", "\"a,=b\""},
                                                                     {"\"=1\"", "\"\"\"=1\"\"\""}}));
    RunTableModel model;
    model.setEvaluation(evaluate(stateOf({flatRun(name)})));
    CHECK(tableText(model, '\t') == "Run\tVerdict\tFinal loss\n" + field + "\tbaseline\t2\n");
}

TEST_CASE("A name in a tooltip is not markup")
{
    RunTableModel model;
    model.setEvaluation(evaluate(stateOf({flatRun("<b>a</b>")})));
    CHECK(columnOf(model, "Run") == "<b>a</b>");
    CHECK(columnOf(model, "Run", Qt::ToolTipRole).contains("&lt;b&gt;a&lt;/b&gt;"));
}
