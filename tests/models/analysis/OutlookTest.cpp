#include "models/analysis/Outlook.h"
#include "tests/support/Catch.h"

#include <random>

using namespace lockstep;

namespace {

Run firstSteps(const std::vector<double>& losses, std::size_t count)
{
    Run run;
    for (std::size_t i = 0; i < count; ++i)
        run.metrics[metric::Loss].append(static_cast<Step>(i + 1), losses[i]);
    return run;
}

bool isCertain(const std::vector<double>& candidate, const CompareOptions& options, bool baselineHasEnded = true)
{
    const Run baseline = firstSteps(std::vector<double>(100, 2), 100);
    const Run run = firstSteps(candidate, candidate.size());
    return canOnlyFail(judge(baseline, run, options), baseline, run, options.window, baselineHasEnded);
}

CompareOptions judgedBy(Check check)
{
    check.tolerance = {.abs = 0.1};
    return {.rule = {.name = "one", .checks = {std::move(check)}}};
}

} // namespace

TEST_CASE("a fail is certain only where no later step can mend it")
{
    const double nan = std::numeric_limits<double>::quiet_NaN();
    CHECK(isCertain({2, 2, 3}, {}));
    CHECK(isCertain({2, nan}, {}));
    CHECK(isCertain({3}, judgedBy({.statistic = Statistic::FirstStep})));
    CHECK_FALSE(isCertain({2, 2, 2}, {}));
    CHECK_FALSE(isCertain({3, 3, 3}, judgedBy({.statistic = Statistic::Mean})));
    CHECK_FALSE(isCertain({3, 3, 3}, judgedBy({.statistic = Statistic::LastStep})));
    CHECK_FALSE(isCertain({3, 3, 3}, {.window = {.lastCount = 5}}));
    CHECK_FALSE(isCertain({3, 3, 3}, {.window = {.first = 50}}));

    const CompareOptions forgiving = judgedBy({.allowance = {.fraction = 0.03, .most = Allowance::Unlimited}});
    CHECK_FALSE(isCertain({3, 3, 3}, forgiving));
    CHECK(isCertain({3, 3, 3, 3}, forgiving));
    CHECK_FALSE(isCertain({3, 3, 3, 3}, forgiving, false));
}

TEST_CASE("whatever is called certain does fail once the runs are whole")
{
    std::mt19937 random(5);
    const auto chance = [&random](unsigned oneIn) { return random() % oneIn == 0; };
    int certain = 0;
    for (int round = 0; round < 1500; ++round) {
        constexpr std::size_t Length = 40;
        std::vector<double> base(Length, 2);
        std::vector<double> other(Length, 2);
        for (std::size_t i = 0; i < Length; ++i) {
            other[i] = chance(200) ? std::numeric_limits<double>::quiet_NaN() : chance(12) ? 3 : 2;
            base[i] = chance(300) ? std::numeric_limits<double>::infinity() : 2;
        }
        Check check{.statistic = chance(2) ? Statistic::EveryStep : static_cast<Statistic>(random() % 6)};
        if (chance(2))
            check.allowance = {static_cast<double>(random() % 20) / 100, random() % 3, random() % 8};
        if (chance(6))
            check.window.lastCount = 5;
        if (chance(6))
            check.appliesUpToSteps = 30;
        CompareOptions options = judgedBy(check);
        if (chance(4))
            options.window.lastCount = 8;
        if (chance(4))
            options.window.first = 10;

        const bool baselineIsWhole = chance(2);
        const Run baseline = firstSteps(base, baselineIsWhole ? Length : 1 + random() % Length);
        const Run candidate = firstSteps(other, 1 + random() % Length);
        if (!canOnlyFail(judge(baseline, candidate, options), baseline, candidate, options.window, baselineIsWhole))
            continue;
        ++certain;
        INFO("round " << round);
        REQUIRE(judge(firstSteps(base, Length), firstSteps(other, Length), options).verdict == Verdict::Fail);
    }
    CHECK(certain > 100);
}
