#include "models/scene/Downsampling.h"
#include "models/scene/LabelPlacer.h"
#include "models/scene/Smoothing.h"
#include "tests/support/Catch.h"
#include "tests/support/Runs.h"

#include <random>

using namespace lockstep;
using namespace lockstep::test;

namespace {

const double NaN = std::nan("");

Curve curveOf(const Series& series)
{
    return {series.steps, series.values};
}

Viewport viewportOver(StepRange steps, ValueRange values)
{
    return {.rect = QRectF(50, 10, 600, 300), .steps = steps, .values = values};
}

} // namespace

TEST_CASE("The pyramid finds what a scan finds")
{
    std::mt19937 random(7);
    const Series series = seriesOver(
        0, 4999, [&](Step) { return random() % 400 == 0 ? NaN : std::uniform_real_distribution(-1.0, 9.0)(random); });
    const Curve curve = curveOf(series);
    for (int trial = 0; trial < 300; ++trial) {
        const auto [begin, end] = std::minmax({random() % 5001, random() % 5001});
        Extremes scanned;
        for (std::size_t index = begin; index < end; ++index)
            scanned.add(series.values[index], index);
        const Extremes found = curve.extremes({begin, end});
        REQUIRE(found.lowAt == scanned.lowAt);
        REQUIRE(found.highAt == scanned.highAt);
        REQUIRE(found.leastPositive == scanned.leastPositive);
        REQUIRE(found.nonFiniteAt == scanned.nonFiniteAt);
    }
}

TEST_CASE("Each column holds just its own steps, however unevenly they are logged")
{
    Series series;
    for (int step = 0; step < 3000; step += step < 1000 ? 1 : 1 + step % 7)
        series.append(step, step);
    const auto columns = extremesByColumn(curveOf(series), {0, 3000}, 100);
    REQUIRE(columns.size() == 100);
    for (std::size_t column = 0; column < columns.size(); ++column) {
        CHECK(columns[column].lowAt == series.steps.lowerBound(30.0 * column));
        CHECK(columns[column].highAt + 1 == series.steps.lowerBound(30.0 * (column + 1)));
    }
}

TEST_CASE("A one-step spike and a lone NaN beside it survive at every zoom")
{
    constexpr int Last = 10'000'000;
    constexpr int Spike = 6'180'339;
    Column<Step> steps;
    Column<double> values;
    for (int step = 0; step <= Last; ++step) {
        steps.append(step);
        values.append(step == Spike ? 9 : step == Spike + 2 ? NaN : 2);
    }
    const Curve curve(steps, values);
    for (int reach = Last; reach >= 4; reach /= 3) {
        const Viewport viewport = viewportOver({Spike - 0.9 * reach, Spike + 1.0 * reach}, {0, 10});
        const Trace trace = traceOf(curve, viewport);
        CAPTURE(reach);
        std::size_t drawn = 0;
        bool reachesSpike = false;
        for (const Stroke& stroke : trace.strokes) {
            drawn += stroke.size();
            reachesSpike |= std::ranges::count(stroke, QPointF(viewport.x(Spike), viewport.y(9))) > 0;
        }
        CHECK(reachesSpike);
        CHECK(drawn <= 4 * 600 + 2);
        REQUIRE(trace.offScale.size() == 1);
        CHECK(trace.offScale.front().step == Spike + 2);
    }
}

TEST_CASE("What is off the scale or not finite is marked at the edge, and no line leaves the pane")
{
    const Viewport viewport = viewportOver({0, 8}, {0, 10});
    const Trace trace = traceOf(curveOf(seriesOf({1, 1e300, 2, -INFINITY, 3, NaN, 4})), viewport);
    REQUIRE(trace.offScale.size() == 3);
    CHECK(trace.offScale[0].position.y() == viewport.rect.top());
    CHECK(trace.offScale[1].position.y() == viewport.rect.bottom());
    CHECK(trace.offScale[2].step == 6);
    CHECK(trace.points.size() == 4);
    REQUIRE(trace.strokes.size() == 2);
    for (const Stroke& stroke : trace.strokes) {
        for (const QPointF point : stroke)
            CHECK(viewport.rect.adjusted(-1e-6, -1e-6, 1e-6, 1e-6).contains(point));
    }
}

TEST_CASE("On a log axis, zero is marked at the bottom")
{
    Viewport viewport = viewportOver({0, 4}, {0.1, 10});
    viewport.logScale = true;
    CHECK(viewport.y(1) == Approx(viewport.rect.center().y()));
    CHECK(viewport.valueAt(viewport.y(3)) == Approx(3));
    const Trace trace = traceOf(curveOf(seriesOf({1, 0, 2})), viewport);
    REQUIRE(trace.offScale.size() == 1);
    CHECK(trace.offScale.front().position.y() == viewport.rect.bottom());
}

TEST_CASE("Smoothing doesn't lag, and a NaN stays where it is")
{
    const Curve result = smoothed(curveOf(seriesOver(0, 400, [](Step step) { return step == 10 ? NaN : step; })), 5);
    CHECK(result.values()[200] == Approx(200));
    CHECK(std::isnan(result.values()[10]));
    CHECK(std::isfinite(result.values()[11]));

    const Curve zigzag = smoothed(curveOf(seriesOver(0, 400, [](Step step) { return std::fmod(step, 2); })), 5);
    CHECK(zigzag.values()[200] == Approx(0.5).margin(0.01));
}

TEST_CASE("Block means are stairs over the finite values")
{
    const Curve stairs = blockMeans(curveOf(seriesOf({1, 2, 3, 10, NaN, 20, 7})), 1, 3);
    CHECK(stairs.steps().toVector() == std::vector<Step>{1, 3, 4, 6, 7});
    CHECK(stairs.values().toVector() == std::vector<double>{2, 2, 15, 15, 7});
    CHECK(blockWidth({0, 2000}, 10) == 100);
    CHECK(blockWidth({0, 100}, 10) == 50);
}

TEST_CASE("Ticks have the digits that they need")
{
    CHECK(tickText(1.7, 0.05) == "1.70");
    CHECK(tickText(-0.02, 0.01) == "−0.02");
    CHECK(tickText(1e-19, 0.01) == "0");
    CHECK(tickText(2'000'000, 500'000) == "2000000");
    CHECK(tickText(0.005, 0.005, true) == "0.5%");
    CHECK(tickText(3e-7, 1e-7) == "3e-07");
}

TEST_CASE("Labels of crowded points stay inside the pane and off one another")
{
    const QRectF pane(0, 0, 400, 200);
    LabelPlacer placer(pane);
    std::vector<QRectF> placed;
    for (int label = 0; label < 40; ++label) {
        if (const auto rect = placer.placeNear({390.0 - label, 12}, {80, 15})) {
            CHECK(pane.contains(*rect));
            CHECK(std::ranges::none_of(placed, [&](const QRectF& other) { return other.intersects(*rect); }));
            placed.push_back(*rect);
        }
    }
    CHECK(placed.size() >= 3);
    CHECK(placed.size() < 40);
}

TEST_CASE("A label keeps off the line where it can")
{
    LabelPlacer placer({0, 0, 400, 200});
    placer.avoid(Stroke{{0, 36}, {400, 36}});
    const auto rect = placer.placeNear({200, 50}, {80, 15});
    REQUIRE(rect);
    CHECK((rect->top() > 36 || rect->bottom() < 36));
}
