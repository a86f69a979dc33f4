#include "models/scene/Picking.h"
#include "models/scene/ZoomHistory.h"
#include "tests/support/Catch.h"
#include "tests/support/Scenes.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

std::vector<Run> flatPair()
{
    return {runOf("old", seriesOver(1, 50, [](Step) { return 4; })),
            runOf("new", seriesOver(1, 50, [](Step step) { return step == 20 ? 5 : 4; }))};
}

} // namespace

TEST_CASE("The delta is absolute unless the band is purely relative")
{
    const auto absolute = buildScene(evaluationOf(flatPair(), within({.abs = 0.01})), {});
    const Pane& pane = *absolute->deltaPane();
    CHECK(pane.labels.front() == "Δ loss = new − old");
    CHECK(pane.lines.front().outliers->steps().toVector() == std::vector<Step>{20});
    CHECK(pane.lines.front().outliers->values().front() == 1);
    CHECK(pane.bands.front().constant == 0.01);
    CHECK(pane.bands.front().lowerLabel == "−0.01");

    const auto relative = buildScene(evaluationOf(flatPair(), within({.rel = 0.05})), {.flipSign = true});
    CHECK(relative->deltaPane()->percent);
    CHECK(relative->deltaPane()->labels.front() == "Δ loss = (old − new) / |old|");
    CHECK(relative->deltaPane()->lines.front().outliers->values().front() == -0.25);
    CHECK(relative->deltaPane()->bands.front().constant == 0.05);
}

TEST_CASE("A relative band follows the baseline on the absolute axis, and an absolute one on the percent axis")
{
    const std::vector runs{runOf("a", seriesOf({10, 5, 0.1})), runOf("b", seriesOf({10, 5, 0.1}))};
    const auto evaluation = evaluationOf(runs, within({.abs = 0.01, .rel = 0.02}));
    const auto widths = [&](DeltaUnit unit) {
        return buildScene(evaluation, {.deltaUnit = unit})->deltaPane()->bands.front().halfWidth->values().toVector();
    };
    CHECK_THAT(widths(DeltaUnit::Absolute), Catch::Matchers::Approx(std::vector{0.2, 0.1, 0.01}));
    CHECK_THAT(widths(DeltaUnit::Percent), Catch::Matchers::Approx(std::vector{0.02, 0.02, 0.1}));
}

TEST_CASE("A one-sided band changes sides with the sign")
{
    CompareOptions options = within({.abs = 0.1});
    options.rule.checks.front().side = Side::Above;
    const auto evaluation = evaluationOf(flatPair(), options);
    CHECK(buildScene(evaluation, {})->deltaPane()->bands.front().side == Side::Above);
    CHECK(buildScene(evaluation, {.flipSign = true})->deltaPane()->bands.front().side == Side::Below);
}

TEST_CASE("A lone run has no delta pane, and a run without the metric is named in the legend")
{
    CHECK(buildScene(evaluationOf({fallingRun("only")}), {})->panes.size() == 1);
    CHECK(buildScene(nullptr, {})->panes.front().notice == "No run is shown");

    const auto scene = buildScene(evaluationOf({fallingRun("a"), Run{{.name = "b"}}}), {});
    CHECK(scene->legend[1].text == "b (no loss)");
    CHECK(scene->deltaPane()->notice == "No step has loss in both runs");
}

TEST_CASE("Extra metrics get a pane only if a run has them")
{
    std::vector runs = flatPair();
    runs[1].metrics[metric::GradNorm] = seriesOf({3, 2, 1});
    const auto scene = buildScene(evaluationOf(runs), {.extraMetrics = {"loss", "grad_norm", "lr"}});
    REQUIRE(scene->panes.size() == 3);
    CHECK(scene->panes[1].metric == "grad_norm");
}

TEST_CASE("A replaced attempt is drawn behind, and the axis makes no room for it")
{
    Run run = runOf("restarted", seriesOf({3, 2, 1}));
    run.replaced.push_back({.metrics = {{metric::Loss, seriesOf({900, 901}, 2)}}, .restartStep = 2});
    const auto scene = buildScene(evaluationOf({run}), {});
    CHECK(scene->panes.front().lines.front().kind == Line::Kind::Replaced);
    CHECK(fittedValues(scene->panes.front(), scene->extent).high < 4);
}

TEST_CASE("An axis is finite and not empty whatever the values")
{
    const auto values = GENERATE(std::vector{2.0}, std::vector{0.0, 0.0}, std::vector{std::nan(""), 1.0 * INFINITY},
                                 std::vector{-1e308, 1e308}, std::vector{1e-320, 2e-320}, std::vector{-3.0, 5.0});
    const auto scene = buildScene(evaluationOf({runOf("a", seriesOf({1, 0})), runOf("b", seriesOf(values))}),
                                  {.logScale = GENERATE(false, true)});
    for (const Pane& pane : scene->panes) {
        const ValueRange range = fittedValues(pane, scene->extent);
        CHECK(range.low < range.high);
        CHECK(std::isfinite(range.high - range.low));
        CHECK((!pane.logScale || range.low > 0));
    }
}

TEST_CASE("The trend view shows the mean of the window")
{
    const auto evaluation = evaluationOf(flatPair(), within({.abs = 0.01}, {.first = 11, .last = 30}));
    const auto scene = buildScene(evaluation, {.trend = GENERATE(Trend::Smoothed, Trend::BlockMeans)});
    CHECK(scene->home == StepRange{11, 30});
    CHECK(scene->deltaPane()->lines.back().kind == Line::Kind::Summary);
    REQUIRE(scene->deltaPane()->levels.size() == 1);
    CHECK(scene->deltaPane()->levels.front().label == "mean +0.05");
}

TEST_CASE("Repeats are drawn as a band, not as deltas")
{
    ReviewState state = stateOf({fallingRun("base"), fallingRun("new")});
    state.add(std::make_shared<const Run>(fallingRun("again", 200, {{50, 0.01}})), Role::Repeat);
    const auto scene = buildScene(evaluate(state), {});
    CHECK(scene->deltaPane()->lines.size() == 1);
    CHECK(std::ranges::count(scene->deltaPane()->bands, Band::Kind::Noise, &Band::kind) == 1);
    CHECK(std::ranges::count(scene->legend, QString("noise floor (1 repeat)"), &LegendEntry::text) == 1);
}

TEST_CASE("With several baselines, the axes are fitted to the pair in focus")
{
    ReviewState state = stateOf(flatPair());
    const RunId large = state.add(
        std::make_shared<const Run>(runOf("large", seriesOver(1, 900, [](Step) { return 7000; }))), Role::Baseline);
    state.runs[1].baseline = state.runs[0].id;
    const auto scene = buildScene(evaluate(state), {.focus = state.runs[1].id});
    CHECK(scene->home == StepRange{1, 50});
    CHECK(scene->extent == StepRange{1, 900});
    CHECK(fittedValues(scene->panes.front(), scene->home).high < 6);
    CHECK(buildScene(scene->evaluation, {.focus = large})->home == StepRange{1, 900});
}

TEST_CASE("A new tolerance uses the curves of the scene before")
{
    ReviewState state = stateOf(flatPair(), within({.abs = 0.01}));
    const auto before = buildScene(evaluate(state), {});
    state.options = within({.abs = 2});
    const auto after = buildScene(evaluate(state, before->evaluation.get()), {}, before.get());
    CHECK(after->deltaPane()->lines.front().curve == before->deltaPane()->lines.front().curve);
    CHECK_FALSE(after->deltaPane()->lines.front().outliers);
}

TEST_CASE("The pointer finds a one-step spike among many points, and reads exact values")
{
    const auto evaluation =
        evaluationOf({runOf("a", seriesOver(1, 50'000, [](Step) { return 1.23456789; })),
                      runOf("b", seriesOver(1, 50'000, [](Step step) { return step == 31'415 ? 3 : 1.23; }))});
    const auto scene = buildScene(evaluation, {});
    const Viewport viewport{.rect = QRectF(0, 0, 500, 300), .steps = scene->extent, .values = {0, 4}};
    const auto point = pickPoint(scene->panes.front(), viewport, viewport.pinned(31'415, 3) + QPointF(4, 3));
    REQUIRE(point == RunPoint{evaluation->runs[1].id, 31'415});
    CHECK(isOutlier(*evaluation, *point));

    const Table readout = readoutAt(*scene, *point, 5);
    CHECK(readout.rows[0][1].text == "1.23456789");
    CHECK(readout.rows[1][2].text == "+1.76543");
    CHECK(readoutAt(*scene, *point, 1).rows.front().front().text == "b");

    const auto columns = outlierColumns(*evaluation, {0, 50'000}, 100, false);
    CHECK(std::ranges::count(columns, true) == 1);
    CHECK(columns[62]);
}

TEST_CASE("A zoom keeps to the steps that there are")
{
    const auto scene = buildScene(evaluationOf(flatPair()), {});
    CHECK(confined({-10, 10}, *scene) == StepRange{1, 21});
    CHECK(confined({-100, 100}, *scene) == StepRange{1, 50});
    CHECK(confined({20, 20}, *scene) == StepRange{19, 21});
}
