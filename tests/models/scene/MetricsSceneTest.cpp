#include "models/scene/metrics/MetricsScene.h"

#include "models/document/Contents.h"
#include "tests/support/Catch.h"
#include "tests/support/Scenes.h"

namespace lockstep::test {
namespace {

/// Layer 200's norm doubles at step 20 in a run that is faulty.
Run runOfManyLayers(std::string name, bool isFaulty)
{
    Run run = fallingRun(std::move(name), 40);
    for (int layer = 0; layer < 300; ++layer) {
        run.metrics["norm/layers." + std::to_string(layer)] = seriesOver(1, 40, [=](Step step) {
            return (isFaulty && layer == 200 && step >= 20 ? 2 : 1) * (1 + 0.1 * std::sin(step * step + layer));
        });
    }
    return run;
}

} // namespace

TEST_CASE("A scene of all metrics has only the plots in sight, and a heat map that keeps the layer that parts")
{
    const EvaluationPtr evaluation = evaluationOf({runOfManyLayers("base", false), runOfManyLayers("new", true)});
    const RunId candidate = evaluation->runs[1].id;
    const MetricsScenePtr scene = buildMetricsScene(evaluation, candidate, {.count = 4});
    CHECK(scene->matches == 301);
    REQUIRE(scene->plots->panes.size() == 4);
    CHECK(scene->plots->panes[0].metric == "norm/layers.200");
    CHECK(scene->plots->panes[0].lines.size() == 2);

    const HeatMap& map = scene->heatMap.value();
    CHECK(map.rows.size() == 100);
    const HeatMap::Row& row = map.rows.at(map.firstToPart.value());
    CHECK(row.label == "layers.200");
    CHECK(row.gaps[18] == 0);
    CHECK(row.gaps[19] > 0.6);
    CHECK(std::ranges::count(labelledRows(map, 7), *map.firstToPart) == 1);
    CHECK(labelledRows(map, 7).size() <= 7);

    CHECK(buildMetricsScene(evaluation, candidate, {.filter = "*.29?"})->matches == 10);
    CHECK(buildMetricsScene(evaluation, candidate, {.filter = "LOSS"})->matches == 1);
    CHECK(buildMetricsScene(evaluation, candidate, {.first = 300})->ranked.size() == 1);
}

TEST_CASE("The report has a figure of all metrics only where one parts")
{
    const auto figuresWith = [](bool isFaulty) {
        const EvaluationPtr evaluation =
            evaluationOf({runOfManyLayers("base", false), runOfManyLayers("new", isFaulty)});
        return std::ranges::count_if(figuresIn(reportOf(*evaluation, {})), [](const FigurePlace& place) {
            return place.candidate && place.kind == FigurePlace::Kind::AllMetrics;
        });
    };
    CHECK(figuresWith(true) == 1);
    CHECK(figuresWith(false) == 0);
}

} // namespace lockstep::test
