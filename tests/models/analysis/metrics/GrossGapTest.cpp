#include "models/analysis/metrics/GrossGap.h"

#include "tests/models/analysis/diagnosis/Pairs.h"

namespace lockstep::test {
namespace {

Curve wobbling(double level, int seed, double width = 0.2)
{
    return [=](Step step) { return level * (1 + width * jitter(step, seed)); };
}

Curve timesWithin(StepRange steps, double factor, const Curve& curve)
{
    return [=](Step step) { return curve(step) * (steps.contains(step) ? factor : 1); };
}

/// Empty for a pass.
std::string firstReasonOf(const Pair& pair)
{
    const Comparison result = pair.result();
    return result.reasons.empty() ? "" : result.reasons.front().message.id();
}

Pair besideLoss(const char* name, const Curve& before, const Curve& after)
{
    Pair pair(rerunAt, 120);
    pair.log(name, before, after);
    pair.baseline.bookkeeping = {"consumed samples", "overflow", "skipped"};
    return pair;
}

std::string reasonBesideLoss(const char* name, const Curve& before, const Curve& after)
{
    return firstReasonOf(besideLoss(name, before, after));
}

} // namespace

TEST_CASE("Gross gaps: a curve that is several times off keeps agreeing losses from a pass")
{
    const Curve usual = wobbling(2, 3);
    const Curve rerun = wobbling(2, 4);
    CHECK(reasonBesideLoss("logit", usual, wobbling(14, 4)) == "far-off/gross");
    CHECK(reasonBesideLoss("logit", wobbling(14, 4), usual) == "far-off/gross");
    CHECK(reasonBesideLoss("logit", usual, wobbling(-2, 4, 0.05)) == "far-off/gross");
    CHECK(reasonBesideLoss("logit", usual, timesWithin({50, 72}, 0, rerun)) == "far-off/gross");
    CHECK(reasonBesideLoss(metric::GradNorm, usual, timesWithin({117, 120}, 40, rerun)) == "far-off/gross");
    CHECK(reasonBesideLoss("val/score", usual, timesWithin({120, 120}, 0, rerun)) == "far-off/result");

    Pair pair = besideLoss("logit", usual, timesWithin({100, 120}, 30, rerun));
    CHECK(pair.result().verdict == Verdict::Inconclusive);
    pair.options.waived = {"far-off"};
    CHECK(pair.result().verdict == Verdict::Pass);
    pair.options = {.window = {.last = 90}};
    CHECK(pair.result().verdict == Verdict::Pass);
}

TEST_CASE("Gross gaps: noise, a spike, a later turn, units and bookkeeping are none")
{
    const Curve usual = wobbling(2, 3);
    const auto turnsAt = [](Step turn) { return [=](Step step) { return step < turn ? 0.01 : 0.9; }; };
    CHECK(reasonBesideLoss("logit", usual, wobbling(4, 4)).empty());
    CHECK(reasonBesideLoss("logit", usual, timesWithin({120, 120}, 50, usual)).empty());
    CHECK(reasonBesideLoss("drift", wobbling(1e-5, 3), wobbling(4e-4, 4)).empty());
    CHECK(reasonBesideLoss("mean", wobbling(1e-3, 3, 100), wobbling(1e-3, 4, 900)).empty());
    CHECK(reasonBesideLoss("solved", turnsAt(50), turnsAt(62)).empty());
    CHECK(reasonBesideLoss("solved", wobbling(0.6, 3, 0.05), wobbling(60, 4, 0.05)).empty());
    CHECK(reasonBesideLoss("seed", wobbling(1, 3, 0), wobbling(42, 4, 0)).empty());
    CHECK(reasonBesideLoss(metric::MemoryMib, usual, wobbling(40, 4)).empty());
}

TEST_CASE("Gross gaps: a steady curve must stay near, unless it could be a speed")
{
    const auto growing = [](double rate) { return [=](Step step) { return 500 + rate * step; }; };
    CHECK(reasonBesideLoss("size", growing(0.1), growing(4)) == "far-off/gross");
    CHECK(reasonBesideLoss("size", growing(0.1), growing(0.5)).empty());
    CHECK(reasonBesideLoss("corr", wobbling(0.99, 3, 0.001), wobbling(0.6, 4, 0.02)) == "far-off/gross");
    CHECK(reasonBesideLoss("pace", wobbling(0.99, 3, 0.001), wobbling(0.6, 4, 0.02)).empty());
}

TEST_CASE("Gross gaps: single records count when they lie a hundred times beyond the baseline's")
{
    const Curve usual = wobbling(2, 3);
    const auto zeroEvery = [&](int interval) {
        return [=](Step step) { return static_cast<int>(step) % interval == 0 ? 0 : usual(step); };
    };
    CHECK(reasonBesideLoss(metric::GradNorm, usual, timesWithin({60, 60}, 900, usual)) == "far-off/records");
    CHECK(
        reasonBesideLoss(metric::GradNorm, timesWithin({9, 9}, 50, usual), timesWithin({60, 60}, 900, usual)).empty());
    CHECK(reasonBesideLoss("score", usual, zeroEvery(25)) == "far-off/records");
    CHECK(reasonBesideLoss("score", usual, zeroEvery(70)).empty());
}

TEST_CASE("Gross gaps: a curve that stops, or a layer that one run lacks, is a doubt")
{
    const Curve usual = wobbling(2, 3);
    Pair pair = besideLoss("act/layers.0", usual, usual);
    pair.log("act/layers.1", usual, usual);
    pair.baseline.metrics["act/layers.2"] = seriesOver(1, 120, usual);
    CHECK(firstReasonOf(pair) == "no-metric/layer");
    pair.candidate.metrics["act/layers.2"] = seriesOver(1, 50, usual);
    CHECK(firstReasonOf(pair) == "non-finite/missing-norm");
    pair.candidate.metrics["act/layers.2"] = seriesOver(1, 117, usual);
    CHECK(firstReasonOf(pair).empty());
}

TEST_CASE("Gross gaps: a constant in the reward doesn't hide that nothing was learnt")
{
    const auto reasonWith = [](double gain) {
        const auto reward = [](double by, int seed) {
            return [=](Step step) { return 20 + by * step / 120 + 0.02 * jitter(step, seed); };
        };
        Pair pair = besideLoss("reward", reward(0.6, 3), reward(gain, 4));
        pair.baseline.rewards = pair.candidate.rewards = {"reward"};
        pair.options.metric = "reward";
        return firstReasonOf(pair);
    };
    CHECK(reasonWith(0) == "far-off/windows");
    CHECK(reasonWith(0.5).empty());
}

TEST_CASE("Gross gaps: another recipe keeps agreeing losses from a pass, and excuses no fail")
{
    Pair pair(rerunAt, 120);
    pair.set("arg.weight_decay", 0.1, 0.1F);
    CHECK(firstReasonOf(pair).empty());
    pair.set("arg.weight_decay", 0.1, 0);
    CHECK(firstReasonOf(pair) == "config-mismatch/recipe");
    pair.options.waived = {"arg.weight_decay"};
    CHECK(firstReasonOf(pair).empty());

    Pair failing(timesWithin({60, 120}, 2, rerunAt), 120);
    failing.set("arg.weight_decay", 0.1, 0);
    CHECK(failing.result().verdict == Verdict::Fail);
}

TEST_CASE("Gross gaps: a loss that isn't judged may differ, but not run away")
{
    const auto reasonWith = [](const Curve& loss) {
        Pair pair(loss, 120);
        pair.log(metric::StepTimeMs, wobbling(200, 3, 0.01), wobbling(100, 4, 0.01));
        pair.options.rule = {};
        return firstReasonOf(pair);
    };
    CHECK(reasonWith([](Step step) { return 6 + step; }) == "far-off/diverges");
    CHECK(reasonWith(wobbling(9, 4)).empty());
}

TEST_CASE("Gross gaps: a gradient that is only rounding may differ by any factor")
{
    const auto reasonWith = [](double level) {
        Pair pair = besideLoss("grad_norm/key.bias", wobbling(level, 3), wobbling(30 * level, 4));
        for (const char* name : {"grad_norm/query", "grad_norm/value"})
            pair.log(name, wobbling(0.5, 5), wobbling(0.5, 5));
        return firstReasonOf(pair);
    };
    CHECK(reasonWith(1e-6).empty());
    CHECK(reasonWith(0.01) == "gradient-gap");
}

TEST_CASE("Gross gaps: the gradients and the learning rate count beside a reward too")
{
    const auto reasonWith = [](const char* name, const Curve& before, const Curve& after) {
        Pair pair = besideLoss(name, before, after);
        pair.log("reward", wobbling(0.6, 5, 0.05), wobbling(0.6, 6, 0.05));
        pair.baseline.rewards = pair.candidate.rewards = {"reward"};
        pair.options.metric = "reward";
        return firstReasonOf(pair);
    };
    CHECK(reasonWith(metric::GradNorm, wobbling(1, 3), wobbling(2, 4)).empty());
    CHECK(reasonWith(metric::GradNorm, wobbling(1, 3), wobbling(20, 4)) == "far-off/gross");
    CHECK(reasonWith(metric::Lr, wobbling(1e-6, 3, 0), wobbling(3e-6, 3, 0)) == "lr-schedule");
}

TEST_CASE("Gross gaps: any curve that is NaN for a while on one side alone is a doubt")
{
    const Curve usual = wobbling(2, 3);
    const Curve holed = timesWithin({40, 45}, NAN, usual);
    CHECK(reasonBesideLoss("logit", usual, holed) == "non-finite/candidate");
    CHECK(reasonBesideLoss("logit", holed, usual) == "non-finite/baseline");
    CHECK(reasonBesideLoss("logit", holed, holed).empty());
    CHECK(reasonBesideLoss("logit", usual, timesWithin({40, 40}, NAN, usual)).empty());
}

TEST_CASE("Gross gaps: a run that keeps skipping steps is a doubt, but not one that finds its scale")
{
    const auto skips = [](int first, int every) {
        return [=](Step step) { return step <= first || static_cast<int>(step) % every == 0 ? 1.0 : 0.0; };
    };
    CHECK(reasonBesideLoss("overflow", skips(0, 999), skips(0, 6)) == "overflow/counted");
    CHECK(reasonBesideLoss("overflow", skips(0, 7), skips(0, 6)).empty());
    CHECK(reasonBesideLoss("overflow", skips(0, 999), skips(18, 50)).empty());

    // A running total that stays at 1 is one skip.
    CHECK(reasonBesideLoss("skipped", skips(0, 999), [](Step step) { return step > 60 ? 1.0 : 0.0; }).empty());

    const Curve norm = wobbling(1, 3);
    const auto overflowing = [&](Step step) { return skips(0, 6)(step) > 0 ? HUGE_VAL : norm(step); };
    const auto recovering = [&](Step step) { return step > 115 ? norm(step) : overflowing(step); };
    CHECK(reasonBesideLoss(metric::GradNorm, norm, recovering) == "overflow/counted");
}

TEST_CASE("Gross gaps: samples that only the candidate miscounts are a doubt")
{
    const auto reasonWith = [](const Curve& before, const Curve& after) {
        Pair pair = besideLoss("consumed samples", before, after);
        pair.log("global batch size", wobbling(16, 0, 0), wobbling(16, 0, 0));
        return firstReasonOf(pair);
    };
    const Curve steady = [](Step step) { return 16 * step; };
    const Curve restarted = [](Step step) { return 16 * (step > 70 ? step - 70 : step); };
    CHECK(reasonWith(steady, restarted) == "other-batches");
    CHECK(reasonWith(restarted, restarted).empty());
}

TEST_CASE("Gross gaps: a run that ends in its warm-up passes no speed gate against a long one")
{
    const auto isDoubted = [](int last) {
        Pair pair(rerunAt, 120);
        pair.baseline.metrics[metric::StepTimeMs] = seriesOver(1, 120, wobbling(200, 3, 0.01));
        pair.candidate.metrics[metric::StepTimeMs] = seriesOver(1, last, wobbling(100, 4, 0.01));
        pair.options.minSpeedup = 1.1;
        return findingOf(pair.result().reasons, "speedup-unproven") != nullptr;
    };
    CHECK(isDoubted(4));
    CHECK(!isDoubted(120));
}

} // namespace lockstep::test
