#include "models/scene/HistoryScene.h"

#include "tests/support/Catch.h"
#include "tests/support/Studies.h"

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE("A history has a course for each case, and the one that became slower comes first")
{
    std::vector<Run> runs;
    for (int night = 10; night < 20; ++night) {
        const std::string folder = "2026-05-" + std::to_string(night);
        runs.push_back(loggedRun(folder + "/elk", 1, 100 + night % 3 * 0.1));
        runs.push_back(loggedRun(folder + "/owl", 2, (night < 16 ? 100 : 125) + night % 3 * 0.1, 2));
    }
    const HistoryScene scene = buildHistoryScene(*evaluate(openedTogether(runs)));
    REQUIRE(scene.courses.size() == 2);
    CHECK(scene.courses[0].entry.text == "owl: 20% slower since 2026-05-16");
    CHECK(scene.courses[0].slowerFrom == 6);
    CHECK(scene.courses[1].speedups.size() == 10);
    CHECK_FALSE(scene.courses[1].slowerFrom);

    runs.resize(6);
    CHECK(buildHistoryScene(*evaluate(openedTogether(runs))).courses.empty());
}
