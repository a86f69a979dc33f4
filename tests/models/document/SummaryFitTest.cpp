#include "models/document/tables/SummaryTable.h"
#include "tests/support/Catch.h"
#include "tests/support/Studies.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

/// Three models in each framework, each on batches of its own.
std::vector<Run> frameworkRuns(const std::vector<std::string>& frameworks)
{
    std::vector<Run> runs;
    for (const std::string& framework : frameworks) {
        for (const char* model : {"/owl", "/elk", "/yak"}) {
            const auto number = static_cast<unsigned>(runs.size());
            Run& run = runs.emplace_back(loggedRun(framework + model, number, 100 + 7 * number));
            configure(run, {{setting::GlobalBatch, 64}});
        }
    }
    return runs;
}

Table fittedTable(const std::vector<Run>& runs, const SummarySettings& settings = {})
{
    ReviewState state = openedTogether(runs);
    state.summary = settings;
    return summaryTable(buildSummary(evaluate(state)));
}

std::string idsIn(const Table& table)
{
    QStringList ids;
    for (const Table::Column& column : table.columns)
        ids << column.id;
    return ids.join(u' ').toStdString();
}

} // namespace

TEST_CASE("A wide summary keeps each side's throughput and speedup, and says once that benchmarks are inconclusive")
{
    const auto runs = frameworkRuns({"pytorch", "paddle", "mxnet", "jax"});
    const Table table = fittedTable(runs);
    CHECK(idsIn(table) == "case samples samples speedup samples speedup samples speedup");
    CHECK(table.footnotes.contains("A pair that shows no verdict is inconclusive."));
    CHECK(fittedTable(runs, {.fields = {SummaryField::Verdict}}).has("verdict"));
}

TEST_CASE("A summary leaves out a figure that one side has alone, or that repeats another")
{
    auto runs = frameworkRuns({"pytorch", "paddle"});
    for (double accuracy = 70; Run & run : runs)
        run.results["best_acc"] = run.results["test_acc"] = ++accuracy;
    runs[0].peakMemoryMib[MemoryKind::Allocated] = 900;
    Table table = fittedTable(runs);
    CHECK(table.find(table.rows[0], "result.best_acc")->text == "71.00");
    CHECK_FALSE(table.has("result.test_acc"));
    CHECK_FALSE(table.has("memory"));
}

TEST_CASE("A row that fails says where, and speedups have like decimals")
{
    std::vector<Run> runs{loggedRun("owl_baseline"), loggedRun("owl_a", 1, 100.02, 1.001), loggedRun("owl_b", 1, 99)};
    const Series own = runs[2].metrics[metric::Loss];
    runs[2].metrics[metric::Loss] = seriesOver(
        1, 100, [&](Step step) { return own.values[static_cast<std::size_t>(step) - 1] + (step == 20 ? 0.5 : 0.001); });
    Table table = fittedTable(runs);
    CHECK(table.find(table.rows[2], "notes")->text.startsWith("loss off by +0.5 at step 20"));
    CHECK(table.find(table.rows[1], "speedup")->text == "1.000×");
    CHECK(table.find(table.rows[2], "speedup")->text == "1.010×");
    CHECK(ratioCell(0.9998).text == "1.00×");
}
