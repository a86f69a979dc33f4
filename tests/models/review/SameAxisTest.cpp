#include "models/review/SameAxis.h"

#include "tests/support/Catch.h"
#include "tests/support/Runs.h"

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE("Runs with only epochs take the steps of a candidate that has both")
{
    Run byEpoch;
    byEpoch.stepAxis = StepAxis::Epochs;
    Run byStep;
    byStep.progress.epochs = {.step = 200, .count = 2.5};
    for (int record = 1; record <= 10; ++record) {
        byEpoch.metrics[metric::Loss].append(record * 0.25, 3);
        byStep.metrics[metric::Loss].append(record * 20, 3);
    }
    const auto epochs = std::make_shared<const Run>(byEpoch);
    std::vector<RunPtr> runs{epochs, epochs, std::make_shared<const Run>(byStep), epochs};
    const std::vector<std::optional<std::size_t>> baselines{std::nullopt, 0, 0, std::nullopt};
    takeSameAxis(runs, baselines);
    CHECK(runs[0]->series(metric::Loss)->range() == StepRange{20, 200});
    CHECK(runs[1]->series(metric::Loss)->range() == StepRange{20, 200});
    CHECK(runs[3] == epochs);
}
