#include "tests/models/analysis/diagnosis/Pairs.h"

#include <random>

using namespace lockstep;
using namespace lockstep::test;

namespace {

double otherBatchesAt(Step step)
{
    return trendAt(step) + 0.05 * jitter(step, 3);
}

double normAt(Step step)
{
    return 2 + 0.3 * jitter(step, 4);
}

double rateAt(Step step)
{
    return 1e-3 * std::min(step / 20, 1.05 - step / 400);
}

} // namespace

TEST_CASE("Other batches are told from lost precision and from divergence")
{
    Pair pair(otherBatchesAt);
    CHECK(pair.only("data-order").step == 1);
    pair.set(setting::Ga, 8, 32);
    CHECK(textIn(pair.only("data-order/settings"), "settings") == "GA");

    CHECK(Pair([](Step step) { return lossAt(step) + 0.08 * jitter(step, 5); }).ids().empty());
    CHECK_FALSE(findingOf(Pair([](Step step) { return otherBatchesAt(step) + step / 200; }).findings(), "data-order"));
}

TEST_CASE("Other batches show in a dozen steps from the middle of a run")
{
    Pair pair(rerunAt);
    pair.baseline.metrics[metric::Loss] = seriesOver(700, 711, lossAt);
    pair.candidate.metrics[metric::Loss] = seriesOver(700, 711, otherBatchesAt);
    CHECK(pair.ids() == Ids{"data-order"});
    pair.candidate.metrics[metric::Loss] = seriesOver(700, 711, rerunAt);
    CHECK(pair.ids().empty());
}

TEST_CASE("Batches that change part of the way are placed")
{
    const Pair pair([](Step step) { return step < 250 ? rerunAt(step) : otherBatchesAt(step); });
    CHECK(*pair.only("data-order/later").step == Approx(250).margin(2));
}

TEST_CASE("A hard batch among other batches is no spike")
{
    CHECK(Pair([](Step step) { return otherBatchesAt(step) + (step == 300 ? 0.7 : 0); }).ids() == Ids{"data-order"});
    CHECK(Pair([](Step step) { return otherBatchesAt(step) + (step == 300 ? 5 : 0); }).ids()
          == Ids{"data-order", "spike"});
}

TEST_CASE("A short log that is one step off is not blamed on its batches")
{
    Pair pair(rerunAt);
    pair.baseline.metrics[metric::Loss] = seriesOver(700, 711, lossAt);
    pair.candidate.metrics[metric::Loss] = seriesOver(700, 711, [](Step step) { return rerunAt(step + 1); });
    CHECK(pair.ids().empty());
}

TEST_CASE("The rounding errors of a smooth curve are not batches")
{
    CHECK(Pair(roundedTo(100, [](Step step) { return trendAt(step) + 0.004; }), 400, roundedTo(100, trendAt))
              .ids()
              .empty());
}

TEST_CASE("A step offset gives the shift to add to the candidate, even with no shared steps")
{
    const int shift = GENERATE(1, -1, 7, -395, 5000);
    Pair pair(rerunAt);
    pair.candidate.metrics[metric::Loss] =
        seriesOver(1 - shift, 400 - shift, [=](Step step) { return rerunAt(step + shift); });
    CHECK(pair.only("step-offset").value == shift);
}

TEST_CASE("A step offset is found in logs of every tenth step")
{
    Pair pair(rerunAt);
    pair.candidate.metrics[metric::Loss] = seriesOver(9, 399, [](Step step) { return rerunAt(step + 1); }, 10);
    CHECK(pair.only("step-offset").value == 1);
    pair.baseline.metrics[metric::Loss] = seriesOver(10, 400, lossAt, 10);
    CHECK(pair.only("step-offset").value == 1);
}

TEST_CASE("A resumed run that counts from 1 again is offset")
{
    Pair pair(rerunAt);
    pair.candidate.metrics[metric::Loss] = seriesOver(1, 100, [](Step step) { return rerunAt(step + 300); });
    CHECK(pair.only("step-offset").value == 300);
}

TEST_CASE("Known step origins suggest a shift, unless the wiggles match as they are")
{
    Pair pair(rerunAt, 12);
    pair.baseline.stepOrigin = 1;
    pair.candidate.stepOrigin = 0;
    CHECK(pair.ids().empty());
    pair.candidate.metrics[metric::Loss] = seriesOver(0, 11, [](Step step) { return rerunAt(step + 1); });
    CHECK(pair.only("step-offset/origin").value == 1);
}

TEST_CASE("A steady ratio is named after the setting that it matches")
{
    Pair pair([](Step step) { return 4 * rerunAt(step); });
    pair.log(metric::GradNorm, normAt, [](Step step) { return 4 * normAt(step); });
    CHECK(*pair.only("scale-factor").value == Approx(4).epsilon(0.001));
    pair.set(setting::Cp, 4, 4);
    CHECK(textIn(pair.only("scale-factor/setting"), "key") == "cp");
    pair.set(setting::Ga, 8, 2);
    CHECK(textIn(pair.only("scale-factor/changed-setting"), "key") == "ga");

    CHECK(Pair([](Step step) { return rerunAt(step) / std::log(2); }).ids() == Ids{"scale-factor/bits"});
}

TEST_CASE("A scaled grad norm is a warning although the loss passes")
{
    Pair pair(rerunAt);
    pair.log(metric::GradNorm, normAt, [](Step step) { return normAt(step) / 8; });
    const Finding finding = pair.only("scale-factor");
    CHECK(textIn(finding, "metric") == "grad_norm");
    CHECK(finding.severity == Severity::Warning);
}

TEST_CASE("A constant gap is the forward pass, not a ratio or a drift")
{
    Pair pair([](Step step) { return rerunAt(step) + 0.8; });
    CHECK(pair.only("first-step/forward").step == 1);
    pair.set(setting::Seed, 1, 2);
    CHECK(pair.ids() == Ids{"first-step/seed"});
    pair.candidate.metrics[metric::Loss] = seriesOver(50, 400, [](Step step) { return rerunAt(step) + 0.2; });
    CHECK(pair.only("first-step/resumed").step == 50);
    pair.baseline.metrics[metric::Loss] = seriesOver(50, 400, lossAt);
    CHECK(pair.only("first-step/earlier").step == 50);
}

TEST_CASE("Megatron runs from scratch with another PP have other weights")
{
    Pair pair([](Step step) { return rerunAt(step) + 0.01; });
    pair.set(setting::Pp, 1, 4);
    CHECK(pair.ids().empty());
    pair.baseline.format = pair.candidate.format = "megatron";
    CHECK(pair.only("first-step/pipeline").step == 1);
    pair.candidate.config.set(setting::Checkpoint, Setting::fromText("weights", Origin::Log));
    CHECK(pair.ids().empty());
}

TEST_CASE("The first grad norm tells the backward pass from the optimizer")
{
    Pair pair([](Step step) { return rerunAt(step) + (step > 1 ? 0.3 : 0); });
    CHECK(pair.only("first-step/update").step == 2);
    pair.log(metric::GradNorm, normAt, normAt);
    CHECK(pair.only("first-step/optimizer").step == 2);
    pair.log(metric::GradNorm, normAt, [](Step step) { return normAt(step) + 1 / step; });
    CHECK(pair.only("first-step/backward").step == 1);
    pair.log(metric::GradNorm, normAt, [](Step) { return 0; });
    CHECK(pair.ids() == Ids{"first-step/update"});
}

TEST_CASE("Learning rates differ only beyond rounding and a step's lag")
{
    Pair pair(rerunAt);
    pair.log(metric::Lr, rateAt, [](Step step) { return rateAt(step - 1); });
    CHECK(pair.ids().empty());
    pair.log(metric::Lr, rateAt, roundedTo(1e4, rateAt));
    CHECK(pair.ids().empty());
    pair.log(metric::Lr, rateAt, [](Step step) { return rateAt(step) * (step < 120 ? 1 : 0.9); });
    CHECK(pair.only("lr-schedule").step == 120);
    pair.log(metric::Lr, [](Step) { return 1e-4; }, [](Step) { return 1.2e-4; });
    CHECK(pair.only("lr-schedule").step == 1);
}

TEST_CASE("A jump at a resume is reported once")
{
    Pair pair([](Step step) { return rerunAt(step) + (step < 201 ? 0 : 0.4 * std::exp((201 - step) / 40)); });
    pair.candidate.resumeSteps = {101, 201};
    CHECK(pair.only("resume-jump").step == 201);
    pair.log(metric::Lr, rateAt, [](Step step) { return rateAt(step < 201 ? step : step - 200); });
    CHECK(pair.only("resume-jump/lr").step == 201);
}

TEST_CASE("A planned decay at a clean resume is no jump")
{
    Pair pair(rerunAt);
    pair.candidate.resumeSteps = {201};
    const auto stepped = [](Step step) { return step < 201 ? 0.1 : 0.01; };
    pair.log(metric::Lr, stepped, stepped);
    CHECK(pair.ids().empty());
}

TEST_CASE("Wiggles deep inside the tolerance cast no doubt on a pass")
{
    const auto shaken = [](unsigned seed) {
        std::mt19937 random(seed);
        return seriesOver(1, 200,
                          [&](Step step) { return 6 - step / 100 + static_cast<double>(random() % 1000) / 1e5; });
    };
    const Comparison result = compare(runOf("a", shaken(1)), runOf("b", shaken(2)), {});
    CHECK(result.verdict == Verdict::Pass);
    CHECK_FALSE(findingOf(result.findings, "data-order"));
}
