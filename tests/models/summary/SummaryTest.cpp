#include "models/summary/Summary.h"
#include "tests/support/Benchmarks.h"
#include "tests/support/Catch.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

using Lines = std::vector<std::string>;

Summary summaryOf(const std::vector<Run>& runs, const SummarySettings& settings = {})
{
    return buildSummary(evaluate(folderOf(runs, settings)));
}

/// "labels: each cell's step times", with a star on the best.
Lines layoutOf(const Summary& summary)
{
    Lines lines;
    for (std::size_t row = 0; row < summary.cells.size(); ++row) {
        std::string line;
        for (const std::string& label : summary.pivot.rows[row].labels)
            line += label + ' ';
        for (const Summary::Cell& cell : summary.cells[row]) {
            line += '|';
            for (const SummaryEntry& entry : cell) {
                const auto& time = entry.run->performance.stepTime;
                line += ' ' + (time ? std::to_string(std::lround(time->meanMs)) : "-") + (entry.isBest ? "*" : "");
            }
        }
        lines.push_back(line);
    }
    return lines;
}

} // namespace

TEST_CASE("Models go down and the compiler across, over the geometric mean")
{
    const auto [plain, compiled] =
        GENERATE(table<std::string, std::string>({{"_nocinn", "_cinn"}, {"", "_cinn"}, {"_eager", "_compiled"}}));
    const Summary summary = summaryOf({benchmark("owl" + plain, 80), benchmark("owl" + compiled, 10),
                                       benchmark("elk" + plain, 100), benchmark("elk" + compiled, 50)});
    CHECK(layoutOf(summary) == Lines{"owl | 80| 10", "elk | 100| 50"});
    CHECK(summary.means[1].speedup == Approx(4));
    CHECK(summary.means[1].count == 2);
}

TEST_CASE("Cases pair across frameworks in spite of another batch, and a crashed run keeps its cell")
{
    const Summary summary = summaryOf({
        benchmark("LibAI_owl_mp1_pp1_mb8_gb64_1n8g_20300101", 100),
        benchmark("LibAI_owl_mp2_pp1_mb16_gb128_1n8g_20300101", 150),
        benchmark("LibAI_owl_mp2_pp2_mb16_gb128_1n8g_20300101", 400),
        benchmark("Megatron_owl_mp1_pp1_mb8_gb64_1n8g_20300202", 110),
        benchmark("Megatron_owl_mp2_pp1_mb12_gb96_1n8g_20300202", 200),
        crashed("Megatron_owl_mp2_pp2_mb16_gb128_1n8g_20300202", "NCCL error"),
    });
    CHECK(summary.pivot.columns == std::vector<Lines>{{"LibAI"}, {"Megatron"}});
    CHECK(layoutOf(summary) == Lines{"tp1 pp1 | 100| 110*", "tp2 pp1 | 150*| 200", "tp2 pp2 | 400| -"});
    CHECK(summary.cells[1][1][0].comparison->speedup.overall.value() == Approx((96 / 200.0) / (128 / 150.0)));
    CHECK(summary.cells[2][1][0].health.state == RunHealth::State::Crashed);
    CHECK(summary.means[1].leftOut == 1);
}

TEST_CASE("Several batches in one column make rows of their own")
{
    CHECK(layoutOf(summaryOf({benchmark("owl_mbs4_nocinn", 40), benchmark("owl_mbs8_nocinn", 30),
                              benchmark("owl_mbs4_cinn", 20), benchmark("owl_mbs8_cinn", 25)}))
          == Lines{"mbs4 | 40| 20*", "mbs8 | 30*| 25"});
}

TEST_CASE("Repeats share a cell, and count as one case in the mean")
{
    ReviewState state =
        folderOf({benchmark("owl_nocinn", 100), benchmark("owl_cinn_seed1", 50), benchmark("owl_cinn_seed2", 25)},
                 {.across = {"side"}});
    const Summary both = buildSummary(evaluate(state));
    CHECK(layoutOf(both) == Lines{"owl | 100| 50 25"});
    CHECK(both.means[1].speedup == Approx(std::sqrt(8)));
    state.runs[1].inSummary = false;
    CHECK(buildSummary(evaluate(state)).means[1].speedup == Approx(4));
}

TEST_CASE("Commits stand in the order of their dates, and each is held against the one before")
{
    const Summary summary = summaryOf({benchmark("owl_aa11bb2_20300103", 111, 1200),
                                       benchmark("owl_ff00ee1_20300101", 100), benchmark("owl_cc22dd3_20300102", 110)},
                                      {.order = SummaryOrder::Commit});
    CHECK(summary.pivot.columns == std::vector<Lines>{{"ff00ee1"}, {"cc22dd3"}, {"aa11bb2"}});
    const auto& row = summary.cells.at(0);
    CHECK(row[1][0].regression.speedup.value() == Approx(100.0 / 110));
    CHECK_FALSE(row[1][0].regression.memoryRatio);
    CHECK_FALSE(row[2][0].regression.speedup);
    CHECK(row[2][0].regression.memoryRatio.value() == Approx(1.2));
}

TEST_CASE("Any keys can be chosen, and a layout whose loss fails is not the best")
{
    std::vector runs{benchmark("tp1pp1", 90), benchmark("tp2pp1", 70), benchmark("tp1pp2", 80),
                     benchmark("tp2pp2", 60)};
    CHECK(layoutOf(summaryOf(runs, {.down = {"tp"}, .across = {"pp"}})) == Lines{"1 | 90| 80", "2 | 70*| 60*"});
    runs.back().metrics[metric::Loss] = seriesOver(1, 40, [](Step) { return 9; });
    CHECK(layoutOf(summaryOf(runs)) == Lines{"tp1 pp1 | 90", "tp2 pp1 | 70*", "tp1 pp2 | 80", "tp2 pp2 | 60"});
    CHECK(summaryOf({}).cells.empty());
}
