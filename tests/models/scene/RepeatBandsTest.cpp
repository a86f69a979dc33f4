#include "models/scene/Scene.h"
#include "tests/support/Catch.h"
#include "tests/support/Studies.h"

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE("Repeats lie in a band, as far as all of them reach")
{
    std::vector<Run> runs = seedsOf({70, 71, 72}, {75, 76, 77});
    for (int i = 0; i < 3; ++i)
        runs[3 + i].metrics[metric::Loss] =
            seriesOver(1, 61 + 12 * i, [i](Step step) { return 7 + i - step / 100; }, i + 1);
    const ScenePtr scene = buildScene(evaluate(openedTogether(runs)), {});
    const auto& lines = scene->panes.front().lines;
    REQUIRE(std::ranges::count_if(lines, &Line::isEnvelope) == 6);
    CHECK(lines[0].curve->steps().back() == 61);
    CHECK(std::abs(lines[0].curve->values()[9] - 6.9) < 1e-9);
    CHECK(std::abs(lines[1].curve->values()[9] - 8.9) < 1e-9);
}
