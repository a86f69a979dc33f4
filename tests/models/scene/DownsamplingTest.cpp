#include "models/scene/Downsampling.h"

#include "models/scene/Trace.h"
#include "tests/support/Catch.h"
#include "tests/support/Scenes.h"

#include <random>

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE("Downsampling keeps every column's extremes within a column of their place, however the steps are spaced")
{
    constexpr int Columns = 50;
    for (unsigned seed = 0; seed < 12; ++seed) {
        INFO("seed " << seed);
        std::mt19937 random(seed);
        Series series;
        Step step = 0;
        for (int index = 0; index < 60'000; ++index) {
            step += seed % 3 == 0          ? 1
                    : seed % 3 == 1        ? 1 + std::floor(index / 6000.0)
                    : random() % 9000 == 0 ? 7000
                                           : 0.5;
            series.append(step, random() % 20'000 == 0 ? std::nan("") : static_cast<double>(random()));
        }
        const Curve curve(series.steps, series.values);
        const StepRange range{step * (seed % 4) / 20 - 100, step * (1.05 - (seed % 5) / 20.0)};
        const double width = (range.last - range.first) / Columns;
        const std::vector<CurvePoint> kept = downsampled(curve, range, Columns);
        CHECK(kept.size() <= 5 * Columns + 2);

        const auto isCovered = [&](std::size_t index, double sign) {
            return index == Extremes::Nowhere || std::ranges::any_of(kept, [&](const CurvePoint& point) {
                       const double value = series.values[index];
                       return std::abs(point.step - series.steps[index]) <= 1.5 * width
                              && (std::isnan(value) ? std::isnan(point.value) : sign * point.value >= sign * value);
                   });
        };
        for (int index = 0; index < Columns; ++index) {
            const Step first = range.first + index * width;
            const Extremes column = curve.extremes(curve.indices({first, first + width}));
            CHECK((isCovered(column.highAt, 1) && isCovered(column.lowAt, -1) && isCovered(column.nonFiniteAt, 0)));
        }

        // And it invents nothing.
        for (const CurvePoint& point : kept) {
            const Extremes near = curve.extremes(curve.indices({point.step - width, point.step + width}));
            CHECK((std::isnan(point.value) || (near.low <= point.value && point.value <= near.high)));
        }
    }
}

TEST_CASE("Spans follow a line through the strips that it only crosses")
{
    const std::vector<Stroke> strokes{{{10.5, 7}, {11, 0}, {15, 40}}};
    const std::vector<VerticalSpan> spans = spansByStrip(strokes, {10, 2, 4});
    CHECK((spans[0].top == 0 && spans[0].bottom == 10));
    CHECK((spans[1].top == 10 && spans[1].bottom == 30));
    CHECK((spans[2].top == 30 && spans[2].bottom == 40));
    CHECK(spans[3].isEmpty());
}

TEST_CASE("Among many runs the telling ones get a line, and the others an envelope that holds all their values")
{
    std::vector<Run> runs{fallingRun("base", 100)};
    for (int index = 1; index < 60; ++index)
        runs.push_back(fallingRun("run" + std::to_string(index), 100, {{index, index <= 20 ? 10.0 + index : 0}}));
    // Passing runs, which are left to the range: with other steps, with a dip, and with a NaN beyond the baseline.
    runs[30].metrics[metric::Loss].append(100.5, 77);
    runs[31].metrics[metric::Loss].append(102, std::nan(""));
    runs[32] = fallingRun("dip", 100, {{50, -0.03}});
    const EvaluationPtr evaluation = evaluationOf(runs);
    const RunId focus = evaluation->runs[45].id;
    const ScenePtr scene = buildScene(evaluation, {.focus = focus});

    const auto& lines = scene->panes.front().lines;
    const auto hasLine = [&](RunId id) { return std::ranges::count(lines, id, &Line::run) == 1; };
    CHECK(hasLine(focus));
    CHECK(hasLine(evaluation->runs[0].id));
    CHECK(hasLine(evaluation->runs[20].id));
    CHECK_FALSE(hasLine(evaluation->runs[1].id));
    REQUIRE(lines.size() == 8 + 3);
    CHECK(std::ranges::count(scene->legend, QString("range of 52 other runs"), &LegendEntry::text) == 1);

    CHECK(lines[1].curve->values().back() == 77);
    CHECK(lines[2].curve->steps().toVector() == std::vector<Step>{102});
    const auto& deltas = scene->deltaPane()->lines;
    CHECK(deltas[0].curve->values()[49] == Approx(-0.03));
    CHECK(deltas[1].curve->values()[0] == Approx(11));
}
