#include "tests/models/analysis/diagnosis/Pairs.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

Curve repeatOf(int seed, double noise = 0.002)
{
    return [=](Step step) { return lossAt(step) + noise * jitter(step, seed); };
}

Pair withRepeats(const Curve& candidate, int count)
{
    Pair pair(candidate, 400, repeatOf(10));
    for (int seed = 11; seed < 11 + count; ++seed)
        pair.repeats.push_back(std::make_shared<Run>(runOf("repeat", seriesOver(1, 400, repeatOf(seed)))));
    return pair;
}

} // namespace

TEST_CASE("The noise band follows the spread of the repeats")
{
    const Series baseline = seriesOver(1, 400, lossAt);
    const Series repeat = seriesOver(1, 400, [](Step step) { return lossAt(step) + (step <= 200 ? 0.001 : -0.01); });
    const NoiseFloor one = measureNoise(baseline, {&repeat});
    CHECK(one.halfWidth[20] == Approx(0.00709).epsilon(0.001));
    CHECK(one.halfWidth[380] == Approx(0.0709).epsilon(0.001));
    CHECK(measureNoise(baseline, {&repeat, &repeat, &repeat}).halfWidth[20] < one.halfWidth[20]);
}

TEST_CASE("The noise band covers only steps that a repeat has")
{
    const Series baseline = seriesOver(1, 400, lossAt);
    const Series broken = seriesOver(1, 100, [](Step step) { return step <= 60 ? rerunAt(step) : std::nan(""); });
    const Series elsewhere = seriesOver(500, 600, lossAt);
    const NoiseFloor noise = measureNoise(baseline, {nullptr, &broken, &elsewhere});
    CHECK(noise.repeats == 1);
    CHECK(noise.steps.size() == 60);
    CHECK(noise.halfWidth.back() < 0.01);
    CHECK(measureNoise(baseline, {}).steps.empty());
}

TEST_CASE("One huge value in a repeat does not open the band")
{
    const Series repeat = seriesOver(1, 400, [](Step step) { return step == 200 ? 1e308 : rerunAt(step); });
    const NoiseFloor noise = measureNoise(seriesOver(1, 400, lossAt), {&repeat});
    CHECK(noise.halfWidth[200] < 0.2);
    CHECK(noise.halfWidth[390] == Approx(0.0035).epsilon(0.2));
}

TEST_CASE("Identical repeats leave a band of one logged digit")
{
    const Series baseline = seriesOver(1, 50, roundedTo(1000, lossAt));
    CHECK(measureNoise(baseline, {&baseline}).halfWidth[25] == Approx(0.001));
}

TEST_CASE("A candidate is judged against the repeats, with a caveat when they are few")
{
    CHECK(withRepeats(repeatOf(20), 3).ids() == Ids{"within-noise"});
    CHECK(withRepeats(repeatOf(20), 1).ids() == Ids{"within-noise/few"});
    CHECK(withRepeats(repeatOf(20, 0.015), 3).ids() == Ids{"beyond-noise"});
    CHECK(withRepeats(repeatOf(20, 0.02), 2).ids() == Ids{"beyond-noise/few"});
}

TEST_CASE("A bias inside the band is found, unless the repeats wander as far")
{
    Pair pair = withRepeats([](Step step) { return repeatOf(20)(step) + 0.002; }, 3);
    CHECK(pair.ids() == Ids{"beyond-noise/bias"});

    const Curve wandering = [](Step step) { return repeatOf(11)(step) + 0.004 * std::sin(step / 90); };
    pair.repeats = {std::make_shared<Run>(runOf("repeat", seriesOver(1, 400, wandering)))};
    CHECK(pair.ids() == Ids{"within-noise/few"});
}

TEST_CASE("A candidate that turns NaN is not within the noise")
{
    CHECK(withRepeats([](Step step) { return step < 390 ? repeatOf(20)(step) : std::nan(""); }, 3).ids().empty());
}
