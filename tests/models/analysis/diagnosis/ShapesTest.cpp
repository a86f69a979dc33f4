#include "tests/models/analysis/diagnosis/Pairs.h"

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE("A drift points to where it began, not to its first breach")
{
    Pair pair([](Step step) { return rerunAt(step) + std::max(0.0, step - 150) * 0.0005; });
    CHECK(*pair.only("drift").step == Approx(150).margin(20));
    pair.options.window.first = 300;
    CHECK(*pair.only("drift").step == Approx(150).margin(20));
    pair.options.window = {.last = 200};
    CHECK(pair.ids().empty());
}

TEST_CASE("An abrupt gap is placed exactly in a long run")
{
    const Pair pair([](Step step) { return rerunAt(step) - (step < 12345 ? 0 : 0.1); }, 20000);
    CHECK(pair.only("drift/sudden").step == 12345);
}

TEST_CASE("A gap that closes again says so")
{
    const Pair pair([](Step step) { return rerunAt(step) + std::max(0.0, 0.3 - std::abs(step - 200) / 200); });
    CHECK(*pair.only("drift/passing").step == Approx(140).margin(5));
}

TEST_CASE("A run that stops learning is flat, on either side")
{
    const Curve stuck = [](Step step) { return lossAt(step) - trendAt(step) + trendAt(1); };
    CHECK(textIn(Pair(stuck).only("flat"), "run") == "new");
    CHECK(textIn(Pair(lossAt, 400, stuck).only("flat"), "run") == "base");
    CHECK(Pair([](Step step) { return step < 300 ? rerunAt(step) : 0; }).only("flat/frozen").step == 300);
}

TEST_CASE("A loss that is stuck above the other is not a ratio")
{
    CHECK(Pair([](Step) { return 7.5; }, 12).only("flat/frozen").step == 1);
}

TEST_CASE("A spike counts on one side only, and inside the window")
{
    const Curve spiking = [](Step step) { return rerunAt(step) + (step < 222 ? 0 : 2 * std::exp(222 - step)); };
    Pair pair(spiking);
    CHECK(pair.only("spike").step == 222);
    CHECK(textIn(Pair(lossAt, 400, spiking).only("spike"), "run") == "base");
    CHECK(Pair([&](Step step) { return 1.001 * spiking(step); }, 400, spiking).ids().empty());
    pair.options.window.first = 250;
    CHECK(pair.ids().empty());
}

TEST_CASE("An honest rerun gets no diagnosis, whatever the rule")
{
    Pair pair(rerunAt);
    CHECK(pair.ids().empty());
    pair.options.rule = Rule::fromTolerance({});
    CHECK(pair.ids().empty());
}

TEST_CASE("Identical runs state the logged precision")
{
    const Curve logged = roundedTo(1e4, lossAt);
    CHECK(*Pair(logged, 400, logged).only("identical").value == Approx(1e-4));
    CHECK(*Pair(logged).only("identical").value == Approx(1e-4));
    CHECK(Pair(lossAt).ids() == Ids{"identical/exactly"});
    CHECK(Pair([&](Step step) { return step == 77 ? logged(step) + 1e-4 : logged(step); }, 400, logged).ids().empty());
}

TEST_CASE("A pass on curves that plainly disagree is weak")
{
    Pair pair([](Step step) { return rerunAt(step) + std::max(0.0, 1 - std::abs(step - 200) / 100); });
    pair.options.rule.checks.front().statistic = Statistic::LastStep;
    CHECK(pair.ids() == Ids{"weak-evidence/disagree", "drift/passing"});
}

TEST_CASE("A pass is weak when the band dwarfs the loss or the rounding fills the band")
{
    Pair tiny([](Step step) { return rerunAt(step) / 1000; }, 400, [](Step step) { return lossAt(step) / 1000; });
    tiny.options.rule = Rule::fromTolerance({.abs = 0.01});
    CHECK(tiny.ids() == Ids{"weak-evidence/wide-band"});
    const Curve coarse = roundedTo(10, lossAt);
    CHECK(Pair(coarse, 400, coarse).ids() == Ids{"weak-evidence/rounding", "identical"});
}

TEST_CASE("A metric that is not a loss, or is not judged, is not explained as one")
{
    Pair pair([](Step step) { return 2 * lossAt(step); });
    pair.log(
        metric::StepTimeMs, [](Step step) { return 100 + jitter(step, 6); },
        [](Step step) { return 100 + jitter(step, 7); });
    pair.options.metric = metric::StepTimeMs;
    CHECK(pair.ids().empty());
    pair.options = {.rule = {}};
    CHECK(pair.ids().empty());
}

TEST_CASE("Short, extreme and non-finite curves give only finite numbers")
{
    const int last = GENERATE(1, 2, 3, 9, 40);
    const double odd = GENERATE(0.0, -1.0, 1e-320, 1e99, 1e308, HUGE_VAL, std::nan(""));
    const int from = GENERATE(1, 2, 20);
    const Curve broken = [=](Step step) { return step < from ? rerunAt(step) : odd; };
    for (Pair pair : {Pair(broken, last), Pair(lossAt, last, broken), Pair(broken, last, broken)}) {
        pair.log(metric::GradNorm, lossAt, broken);
        pair.log(metric::Lr, broken, lossAt);
        pair.candidate.resumeSteps = {1, 2, 20, 500};
        pair.repeats = {std::make_shared<Run>(pair.candidate)};
        for (const Finding& finding : pair.findings()) {
            CAPTURE(last, odd, from, finding.message.id());
            CHECK(std::isfinite(finding.value.value_or(0)));
            CHECK(finding.step.value_or(1) <= last);
        }
    }
}
