#include "models/document/tables/RunColumns.h"
#include "models/document/tables/Tables.h"
#include "models/tables/Naming.h"
#include "models/tables/RunSorter.h"
#include "models/tables/RunTableModel.h"
#include "tests/models/tables/Tables.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

void submit(ReviewState& state, const std::string& name, const std::vector<Run>& runs)
{
    std::vector<RunPtr> loaded;
    loaded.reserve(runs.size());
    for (const Run& run : runs)
        loaded.push_back(std::make_shared<const Run>(run));
    state.addOrReload({loaded.begin(), loaded.end()}, {.submission = name});
}

ReviewState twoSubmissions()
{
    ReviewState state = stateOf({flatRun("heron"), flatRun("otter")});
    state.runs[1].role = Role::Baseline;
    submit(state, "one", {flatRun("heron", {{5, 2.5}}), flatRun("otter", {{5, 2.7}})});
    submit(state, "two", {flatRun("heron")});
    return state;
}

} // namespace

TEST_CASE("A submission's runs stay under its heading, however the table is sorted or filtered")
{
    RunTableModel runs;
    RunSorter sorter;
    watch(runs);
    watch(sorter);
    sorter.setSourceModel(&runs);
    runs.setEvaluation(evaluate(twoSubmissions()));
    CHECK(columnOf(sorter, "Run") == "heron|otter|one|one/heron|one/otter|two|two/heron");
    CHECK(runs.index(5, 0).data(NoteRole).toString() == "1 matched, 1 missing, 0 unmatched");
    sorter.sort(0, Qt::DescendingOrder);
    CHECK(columnOf(sorter, "Run") == "otter|heron|one|one/otter|one/heron|two|two/heron");
    sorter.setWords("otter");
    CHECK(columnOf(sorter, "Run") == "otter|one|one/otter");
}

TEST_CASE("A checklist has a row for each case, which leads to its run or its baseline")
{
    const ReviewState state = twoSubmissions();
    const EvaluationPtr evaluation = evaluate(state);
    TableModel items;
    watch(items);
    items.setTable(checklistTable(*evaluation, evaluation->submissions[0]));
    CHECK(columnOf(items, "Verdict") == "✗ FAIL|✗ FAIL");
    CHECK_FALSE(items.table().has("change"));

    items.setTable(checklistTable(*evaluation, evaluation->submissions[1]));
    CHECK(columnOf(items, "Status") == "matched|missing");
    CHECK(columnOf(items, "Since one").startsWith("FAIL → PASS"));
    CHECK(items.runAt(items.index(0, 0)) == state.runs.back().id);
    CHECK(items.runAt(items.index(1, 0)) == state.runs[1].id);
}

TEST_CASE("A pass with an integrity finding is marked in the run table and the checklist")
{
    Run original = runOf("heron", seriesOver(1, 200, [](Step step) { return 3 + 0.1 * std::sin(step * step); }));
    original.metrics[metric::StepTimeMs] = seriesOver(1, 200, [](Step step) { return 700 + 9 * std::cos(step); });
    ReviewState state = stateOf({original});
    submit(state, "one", {original});
    state.options.waived = {"copied-run"};
    const EvaluationPtr evaluation = evaluate(state);
    RunTableModel runs;
    TableModel items;
    runs.setEvaluation(evaluation);
    items.setTable(checklistTable(*evaluation, evaluation->submissions[0]));
    for (const QAbstractItemModel* model : std::vector<const QAbstractItemModel*>{&runs, &items}) {
        CHECK(columnOf(*model, "Verdict", Qt::AccessibleTextRole).endsWith("✓ PASS check integrity"));
        CHECK(columnOf(*model, "Verdict", CopyRole).endsWith("PASS (check integrity)"));
        CHECK(columnOf(*model, "Verdict", Qt::ToolTipRole).contains("at all 200 shared steps"));
        CHECK(columnOf(*model, "Verdict", ToneRole).endsWith(QString::number(static_cast<int>(Tone::Caution))));
    }
}

TEST_CASE("A decision on a log that has changed since says so")
{
    ReviewState state = stateOf({flatRun("heron"), flatRun("fast")});
    Run read = flatRun("fast");
    read.sources.push_back({.path = "fast.log"});
    state.runs[1].read = std::make_shared<const Run>(read);
    state.decide(state.runs[1].id, Decision::Accept, "first\nsecond");
    CHECK(decisionCell(evaluate(state)->runs[1]).copyText == "Accepted: first second");

    state.runs[1].recordedFingerprint = "of other losses";
    const Cell cell = decisionCell(evaluate(state)->runs[1]);
    CHECK(cell.text == "Accepted before its log changed");
    CHECK(cell.tone == Tone::Caution);
}

TEST_CASE("Names stay apart, and an empty one brings the first back")
{
    ReviewState state = twoSubmissions();
    const RunId id = state.runs[0].id;
    CHECK_FALSE(renameRun(state, id, "otter"));
    CHECK_FALSE(renameSubmission(state, state.submissions[0].id, "two"));
    CHECK(renameRun(state, id, " golden\n"));
    CHECK(state.runs[0].label == "golden");
    CHECK(renameRun(state, id, ""));
    CHECK(state.runs[0].label.empty());
}
