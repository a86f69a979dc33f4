#include "models/scene/MatrixText.h"
#include "models/scene/Scene.h"
#include "models/scene/SpeedScene.h"
#include "tests/support/Catch.h"
#include "tests/support/Scenes.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

Run shakenRun(const std::string& name, double noise, double phase)
{
    return runOf(name, seriesOver(1, 2000, [=](Step step) {
                     return 2 + 3 * std::exp(-step / 500) + noise * std::sin(step * step + phase);
                 }));
}

std::ptrdiff_t smoothedLinesIn(const Pane& pane)
{
    return std::ranges::count(pane.lines, Line::Kind::Summary, &Line::kind);
}

} // namespace

TEST_CASE("Noisy curves open smoothed, with their outliers still marked")
{
    const EvaluationPtr noisy = evaluationOf({shakenRun("gpu", 0.3, 0), shakenRun("npu", 0.3, 2)});
    const ScenePtr scene = buildScene(noisy, {});
    CHECK(smoothedLinesIn(scene->panes.front()) == 2);
    CHECK(smoothedLinesIn(*scene->deltaPane()) == 1);
    CHECK(scene->deltaPane()->lines.front().outliers);

    CHECK(smoothedLinesIn(buildScene(noisy, {.smoothing = 0})->panes.front()) == 0);
    const EvaluationPtr calm = evaluationOf({shakenRun("gpu", 0.01, 0), shakenRun("npu", 0.01, 2)});
    CHECK(smoothedLinesIn(buildScene(calm, {})->panes.front()) == 0);
}

TEST_CASE("A long run's noisy step times are smoothed too")
{
    Run run = shakenRun("gpu", 0.01, 0);
    run.metrics[metric::StepTimeMs] = seriesOver(1, 3000, [](Step step) { return 100 + 30 * std::sin(step * step); });
    CHECK(smoothedLinesIn(buildSpeedScene(evaluationOf({run}))->timePane()) == 1);
}

TEST_CASE("A matrix cell shows the figure that the rule judged, in the unit of its limit")
{
    const auto flat = [](const char* name, double lastValue) {
        return std::make_shared<const Run>(
            runOf(name, seriesOver(1, 50, [=](Step step) { return step == 50 ? lastValue : 2 + 1 / step; })));
    };
    const auto textUnder = [&](Tolerance tolerance) {
        return cellText(compareAll({flat("a", 2), flat("b", 2.2)}, within(tolerance)).cells[0][1]);
    };
    CHECK(textUnder({.rel = 0.05}) == "10%");
    CHECK(textUnder({.abs = 0.05}) == "0.2");
}
