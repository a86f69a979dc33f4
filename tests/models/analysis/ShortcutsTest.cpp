#include "models/analysis/Shortcuts.h"

#include "models/analysis/Blocks.h"
#include "models/analysis/Limit.h"
#include "models/analysis/Quantile.h"
#include "tests/support/Catch.h"
#include "tests/support/Runs.h"

#include <random>
#include <sstream>

using namespace lockstep;
using namespace lockstep::test;

namespace {

struct Dice {
    std::mt19937 random;

    explicit Dice(unsigned seed)
        : random(seed)
    {
    }
    bool oneIn(unsigned count) { return random() % count == 0; }
    double fraction() { return static_cast<double>(random() % 10'000) / 10'000; }
    template <typename T>
    T oneOf(std::initializer_list<T> choices)
    {
        return choices.begin()[random() % choices.size()];
    }
};

/// It may cross a block's end, start late, and have holes, NaNs, a fault and a clock that contradicts it.
Run someRun(Dice& dice)
{
    const int interval = dice.oneOf({1, 1, 1, 2});
    const int last = dice.oneOf({30, 4096, 4500, 4500});
    const bool hasHoles = dice.oneIn(4);
    const bool hasNaNs = dice.oneIn(4);
    const double drift = dice.oneOf({0.0, 0.0, 0.3});
    const double wiggle = dice.oneOf({1.0, 1.0, 1.7});
    const double clockRate = dice.oneOf({0.5, 0.5, 2.0});
    Run run;
    for (int step = dice.oneIn(6) ? 10 : interval; step <= last; step += interval) {
        if (hasHoles && dice.oneIn(300))
            continue;
        const double loss =
            2 + 30.0 / (step + 9) + 0.1 * std::sin(wiggle * step * step) + drift * step / last + 0.01 * dice.fraction();
        run.metrics[metric::Loss].append(step,
                                         hasNaNs && dice.oneIn(500) ? dice.oneOf({std::nan(""), HUGE_VAL}) : loss);
        run.metrics[metric::GradNorm].append(step, 1 + dice.fraction());
        run.metrics[metric::StepTimeMs].append(step, (step < 5 ? 900 : 480) + 40 * dice.fraction());
        run.metrics["wall_time_s"].append(step, clockRate * step);
    }
    configure(run, {{setting::GlobalBatch, 64},
                    {setting::Seed, dice.oneOf({1.0, 2.0})},
                    {setting::Layers, dice.oneOf({8.0, 8.0, 8.0, 4.0})}});
    return run;
}

Check someCheck(Dice& dice)
{
    return {.tolerance = {dice.oneOf({0.0, 0.005, 0.05, 1.0}), dice.oneOf({0.0, 0.002})},
            .noiseFactor = dice.oneOf({0.0, 0.0, 0.5}),
            .side = dice.oneOf({Side::Both, Side::Both, Side::Above, Side::Below})};
}

/// Another rule, and now and then something else too.
CompareOptions changed(CompareOptions options, Dice& dice)
{
    options.rule.checks = {someCheck(dice)};
    options.minSpeedup = dice.oneIn(3) ? std::optional(0.5) : std::nullopt;
    if (dice.oneIn(5))
        options.window = dice.oneOf<Window>({{}, {.first = 20}, {.first = 12, .last = 4200}, {.lastCount = 11}});
    if (dice.oneIn(6))
        options.metric = dice.oneOf({metric::Loss, metric::GradNorm});
    if (dice.oneIn(6))
        options.warmupSteps = dice.oneOf({0, 10, 25});
    if (dice.oneIn(6))
        options.waived = {dice.oneOf({setting::Layers, setting::Seed})};
    return options;
}

std::string digestOf(const Comparison& result)
{
    std::ostringstream text;
    text << std::hexfloat;
    const auto put = [&](auto... numbers) { ((text << std::optional<double>(numbers).value_or(-7) << ' '), ...); };
    put(static_cast<int>(result.verdict), result.comparable, result.aligned.size(), result.judged.begin,
        result.judged.end, result.outliers.size(), result.outliersBeyondWindow.size(), result.meanAbsDelta,
        result.meanAbsRelative, result.worst.value_or(DeltaAt()).step, result.noise ? result.noise->steps.size() : 0);
    const Speedup& speedup = result.speedup;
    put(speedup.overall, speedup.window, speedup.extraStartupMs, speedup.paybackStep, speedup.overallDetail.median,
        speedup.windowDetail.median, speedup.windowDetail.interval.value_or(Interval()).low);
    for (const CheckResult& check : result.checks)
        put(static_cast<int>(check.outcome), check.points, check.failing, check.measured, check.step);
    for (const Finding& finding : result.findings) {
        text << '\n' << finding.message.id() << ' ' << static_cast<int>(finding.severity);
        for (const auto& [name, argument] : finding.message.arguments())
            std::visit([&](const auto& value) { text << ' ' << value; }, argument);
    }
    return text.str();
}

} // namespace

TEST_CASE(
    "A comparison that builds on an earlier one equals one made afresh, and its first stage is never contradicted")
{
    std::size_t deferred = 0;
    for (unsigned seed = 0; seed < 60; ++seed) {
        INFO("seed " << seed);
        Dice dice(seed);
        const Run baseline = someRun(dice);
        const Run candidate = someRun(dice);
        std::vector<RunPtr> repeats;
        if (dice.oneIn(2))
            repeats.push_back(std::make_shared<const Run>(someRun(dice)));
        CompareOptions before;
        Comparison earlier = compare(baseline, candidate, before, repeats);
        for (int edit = 0; edit < 5; ++edit) {
            const CompareOptions options = changed(before, dice);
            const Comparison fresh = compare(baseline, candidate, options, repeats);
            Paces paces(options.warmupSteps);
            Comparison first =
                compare(baseline, candidate, options, repeats, {paces, &earlier, &before}, Causes::Later);
            CHECK(first.verdict == fresh.verdict);
            CHECK(first.comparable == fresh.comparable);
            CHECK(first.outliers == fresh.outliers);
            deferred += awaitsCauses(first) ? 1 : 0;
            const Comparison second =
                compare(baseline, candidate, options, repeats, {paces, &first, &options}, Causes::Now);
            CHECK(digestOf(awaitsCauses(first) ? second : first) == digestOf(fresh));
            earlier = std::move(first);
            before = options;
        }
    }
    CHECK(deferred > 50);
    CHECK(deferred < 300);
}

TEST_CASE("Going by blocks finds what going by indices finds")
{
    for (unsigned seed = 0; seed < 60; ++seed) {
        INFO("seed " << seed);
        Dice dice(seed);
        const Run baseline = someRun(dice);
        const Run candidate = someRun(dice);
        const Series& ours = *baseline.series(metric::Loss);
        const Series& theirs = *candidate.series(metric::Loss);
        const Comparison result = judge(baseline, candidate, {.rule = {.checks = {someCheck(dice)}}},
                                        {std::make_shared<const Run>(someRun(dice))});

        Aligned shared;
        for (std::size_t index = 0; index < ours.size(); ++index) {
            if (const auto other = theirs.indexOf(ours.steps[index])) {
                shared.steps.append(ours.steps[index]);
                shared.baseline.append(ours.values[index]);
                shared.candidate.append(theirs.values[*other]);
            }
        }
        CHECK(shared.steps.toVector() == result.aligned.steps.toVector());
        CHECK(areIdentical(shared.baseline, result.aligned.baseline));
        CHECK(areIdentical(shared.candidate, result.aligned.candidate));

        const CheckResult& check = result.checks.front();
        const Limit limit(check.check, shared, result.noise.get());
        std::vector<std::size_t> outliers;
        for (std::size_t index = 0; index < shared.size(); ++index) {
            if (limit.isBrokenAt(index))
                outliers.push_back(index);
        }
        CHECK(result.outliers == outliers);
        CHECK(check.failing == outliers.size());

        std::vector<StepRange> holes;
        const auto gap = [&](std::size_t index) {
            return index >= 1 && index < theirs.size() ? theirs.steps[index] - theirs.steps[index - 1] : 0;
        };
        const Step usual = loggingInterval(theirs.steps);
        for (std::size_t index = 1; index < theirs.size(); ++index) {
            if (isWider(gap(index), std::min(usual, std::max(gap(index - 1), gap(index + 1)))))
                holes.push_back({theirs.steps[index - 1], theirs.steps[index]});
        }
        CHECK(holesIn(theirs.steps) == holes);
    }
}

TEST_CASE("A quantile is that of the sorted values, whatever their order and their ties")
{
    Dice dice(1);
    for (int round = 0; round < 400; ++round) {
        std::vector<double> values(1 + dice.random() % dice.oneOf({5U, 40U, 3000U}));
        const unsigned levels = dice.oneOf({1U, 2U, 20U, 100'000U});
        std::ranges::generate(values, [&] { return dice.random() % levels; });
        std::vector<double> sorted = values;
        std::ranges::sort(sorted);
        if (dice.oneIn(3))
            std::ranges::rotate_copy(sorted, sorted.begin() + std::ssize(sorted) / dice.oneOf({1, 2}), values.begin());

        const double fraction = dice.oneOf({0.0, 0.25, 0.5, 0.95, 1.0});
        const double place = fraction * static_cast<double>(sorted.size() - 1);
        const double below = sorted[static_cast<std::size_t>(place)];
        const double above = sorted[static_cast<std::size_t>(std::ceil(place))];
        CHECK(quantileOf(values, fraction) == below + (place - std::floor(place)) * (above - below));
        std::ranges::sort(values);
        CHECK(values == sorted);
    }
}
