#include "models/analysis/NamedFigure.h"

#include "models/analysis/Comparison.h"
#include "tests/support/Catch.h"
#include "tests/support/Runs.h"

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE("A closing result is compared whatever step each run ended on")
{
    std::vector<RunPtr> runs;
    for (const auto& [steps, accuracy] : {std::pair(30, 0.75), std::pair(40, 0.5)}) {
        Run run;
        run.metrics[metric::Loss] = seriesOver(1, steps, [](Step step) { return 1 / step; });
        run.results["dev_acc"] = accuracy;
        runs.push_back(std::make_shared<Run>(run));
    }
    showAsSeries(runs, "dev_acc");
    CHECK(compare(*runs[0], *runs[1], {.metric = "dev_acc"}).verdict == Verdict::Fail);
}
