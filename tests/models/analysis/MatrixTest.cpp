#include "models/analysis/Matrix.h"
#include "tests/support/Catch.h"
#include "tests/support/Runs.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {
RunPtr level(std::string name, double loss, const std::map<std::string, double>& settings = {})
{
    Run run = runOf(std::move(name), seriesOver(1, 20, [loss](Step) { return loss; }));
    configure(run, settings);
    return std::make_shared<Run>(std::move(run));
}

const CompareOptions Tight{.rule = Rule::fromTolerance({.abs = 0.01})};
} // namespace

TEST_CASE("Runs that agree form blocks, marked by the setting that is theirs alone")
{
    const Matrix matrix = compareAll({level("a", 2, {{"ga", 8}, {"tp", 1}, {"seed", 1}}),
                                      level("b", 3, {{"ga", 16}, {"tp", 1}, {"seed", 1}}),
                                      level("c", 2, {{"ga", 8}, {"tp", 2}, {"seed", 1}})},
                                     Tight);
    CHECK(matrix.names == std::vector<std::string>{"a", "c", "b"});
    CHECK(matrix.cells[0][1].verdict == Verdict::Pass);
    CHECK(matrix.cells[1][2].verdict == Verdict::Fail);
    REQUIRE(matrix.groups.size() == 2);
    for (const auto& [group, ga] : {std::pair(0, 8), {1, 16}}) {
        REQUIRE(matrix.groups[group].shared.size() == 1);
        CHECK(matrix.groups[group].shared[0].first == "ga");
        CHECK(matrix.groups[group].shared[0].second.number == ga);
    }
}

TEST_CASE("A chain of near neighbours is not one group")
{
    const Matrix matrix = compareAll({level("a", 2), level("b", 2.009), level("c", 2.012)}, Tight);
    REQUIRE(matrix.groups.size() == 2);
    CHECK(matrix.groups[0].rows.size() == 1);
    CHECK(matrix.groups[1].rows.size() == 2);
}

TEST_CASE("A stopped matrix is empty")
{
    std::stop_source source;
    source.request_stop();
    CHECK(compareAll({level("a", 2), level("b", 2)}, Tight, source.get_token()).cells.empty());
}
