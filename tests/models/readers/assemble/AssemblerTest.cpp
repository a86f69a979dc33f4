#include "models/readers/assemble/Assembler.h"
#include "models/readers/assemble/Health.h"
#include "tests/models/readers/formats/text/Texts.h"

#include <cmath>

using namespace lockstep;
using namespace lockstep::test;

namespace {

class Feed : public Assembler {
public:
    void log(Record record, const std::map<std::string, double>& named)
    {
        std::vector<MetricValue> values;
        values.reserve(named.size());
        for (const auto& [name, value] : named)
            values.push_back({metric(name, name), value});
        record.values = values;
        record.position.line = ++m_line;
        add(record);
    }
    void loss(const Record& record, double value) { log(record, {{"loss", value}}); }
    void losses(const Numbers& steps, double value)
    {
        for (const Step step : steps)
            loss({.step = step}, value);
    }

private:
    std::uint32_t m_line = 0;
};

} // namespace

TEST_CASE("a counter that restarts each epoch becomes one rising axis")
{
    const auto axis = [](const Numbers& epochs, const Numbers& counters, std::optional<double> length) {
        Feed feed;
        for (const double epoch : epochs) {
            for (const double counter : counters)
                feed.loss({.step = counter, .epoch = epoch, .stepsPerEpoch = length}, 1);
        }
        return stepsOf(feed.snapshot());
    };
    CHECK(axis({1, 2}, {10, 20}, 25) == Numbers{10, 20, 35, 45});
    CHECK(axis({0, 1}, {10, 20}, {}) == Numbers{10, 20, 30, 40});
    CHECK(axis({0, 1}, {0, 10}, {}) == Numbers{0, 10, 20, 30});
    CHECK(axis({0, 1}, {0, 9}, 9) == Numbers{0, 9, 10, 19});
    CHECK(axis({3, 4}, {10, 20}, 25) == Numbers{60, 70, 85, 95});
}

TEST_CASE("without steps, unique epochs are the axis, and otherwise records are counted")
{
    Feed feed;
    feed.loss({.epoch = 0.5}, 3);
    feed.loss({.epoch = 1}, 2);
    feed.log({.epoch = 1}, {{"eval_loss", 2.5}});
    CHECK(stepsOf(feed.snapshot()) == Numbers{0.5, 1});
    feed.loss({.epoch = 1}, 1);
    CHECK(stepsOf(feed.snapshot()) == Numbers{1, 2, 3});
    CHECK(stepsOf(feed.snapshot(), "eval_loss") == Numbers{2});
    CHECK(hasFinding(feed.snapshot(), "step-axis/counted"));
}

TEST_CASE("many records without steps keep their order and their own values")
{
    Feed feed;
    Numbers losses;
    for (int count = 0; count < 10'000; ++count) {
        losses.push_back(count);
        if (count % 3 == 0)
            feed.log({}, {{"loss", count}, {"lr", 0.5}});
        else
            feed.loss({}, count);
    }
    CHECK((valuesOf(feed.snapshot()) == losses));
    CHECK(valuesOf(feed.snapshot(), "lr").size() == 3334);
}

TEST_CASE("among ranks the lowest one wins, a non-finite value always, and a placeholder never")
{
    Feed feed;
    for (const auto& [step, rank, value] :
         std::vector<std::tuple<Step, int, double>>{{1, 0, 3}, {1, 1, 4}, {1, 2, -1}, {2, 0, INFINITY}, {2, 1, 2}})
        feed.loss({.step = step, .rank = rank}, value);
    const Run run = feed.snapshot();
    CHECK(valuesOf(run) == Numbers{3, INFINITY});
    CHECK(run.series("loss")->positions[0].line == 1);
    CHECK(hasFinding(run, "ranks-disagree"));
}

TEST_CASE("late eval rows and lagging ranks are no restart")
{
    Feed feed;
    for (const int rank : {0, 1}) {
        for (const Step step : {1, 2, 3})
            feed.loss({.step = step, .rank = rank}, 1);
    }
    feed.log({.step = 3}, {{"eval_loss", 5}});
    feed.log({.step = 1}, {{"eval_loss", 6}});
    CHECK(feed.snapshot().replaced.empty());
    CHECK(valuesOf(feed.snapshot(), "eval_loss") == Numbers{6, 5});

    Feed unmarked;
    unmarked.losses({1, 1, 2, 3, 2, 3}, 1);
    CHECK(unmarked.snapshot().replaced.empty());
}

TEST_CASE("a restart replaces everything from its step on, and what it replaced is kept")
{
    Feed feed;
    feed.config().set("seed", Setting::fromNumber(1, Origin::Log));
    feed.losses({1, 2, 3, 4, 5}, 9);
    feed.noteMemory(MemoryKind::Allocated, 900);
    const Run before = feed.snapshot();
    feed.beginLaunch();
    feed.config().set("seed", Setting::fromNumber(2, Origin::Log));
    feed.noteMemory(MemoryKind::Allocated, 500);
    feed.log({.step = 3}, {{"lr", 0.5}});
    feed.losses({3, 4}, 7);
    feed.beginLaunch();

    const Run run = feed.snapshot();
    CHECK(valuesOf(run) == Numbers{9, 9, 7, 7});
    CHECK(valuesOf(run, "lr") == Numbers{0.5});
    CHECK(run.resumeSteps == Numbers{3});
    CHECK(run.config.number("seed") == 2);
    CHECK(run.peakMemoryMib.at(MemoryKind::Allocated) == 500);
    REQUIRE(run.replaced.size() == 1);
    CHECK(run.replaced[0].metrics.at("loss").steps.toVector() == Numbers{3, 4, 5});
    CHECK(run.replaced[0].config.number("seed") == 1);
    CHECK(valuesOf(before) == Numbers(5, 9));
}

TEST_CASE("hidden NaN is NaN, and a loss that falls to zero is real")
{
    Feed feed;
    feed.log({.step = 1, .promisesLoss = true}, {{"lr", 1}});
    CHECK_FALSE(feed.snapshot().series("loss"));
    feed.log({.step = 2}, {{"loss", 0}, {"grad_norm", 0}});
    feed.log({.step = 3}, {{"loss", 0}, {"grad_norm", NAN}});
    const Numbers values = valuesOf(feed.snapshot());
    REQUIRE(values.size() == 3);
    CHECK(std::isnan(values[0]));
    CHECK(values[1] == 0);
    CHECK(std::isnan(values[2]));
}

TEST_CASE("metrics that are logged together share their steps, and part when one is missing")
{
    Feed feed;
    feed.log({.step = 1}, {{"a", 1}, {"loss", 1}, {"lr", 1}});
    feed.log({.step = 2}, {{"a", 1}, {"loss", 1}});
    feed.log({.step = 3}, {{"a", 1}, {"loss", 1}, {"lr", 1}});
    const Run run = feed.snapshot();
    CHECK(run.series("a")->steps.block(0).data() == run.series("loss")->steps.block(0).data());
    CHECK(stepsOf(run, "lr") == Numbers{1, 3});
    CHECK(stepsOf(run) == Numbers{1, 2, 3});
}

TEST_CASE("metrics past the limit are left out with a finding, but never the loss")
{
    Feed feed;
    for (std::size_t i = 0; i < Assembler::MaxMetrics + 5; ++i)
        feed.log({.step = 1}, {{"m" + std::to_string(i), 1}});
    feed.loss({.step = 1}, 2);
    const Run run = feed.snapshot();
    CHECK(run.metrics.size() == Assembler::MaxMetrics + 1);
    CHECK(valuesOf(run) == Numbers{2});
    CHECK(hasFinding(run, "limit/metrics"));
}

TEST_CASE("a run is incomplete only if another record was due")
{
    Run run = runOf("r", seriesOf({3, 2, 1}, 10, 10));
    run.plannedLastStep = 40;
    checkHealth(run);
    CHECK(hasFinding(run, "incomplete"));
    run.plannedLastStep = 39;
    checkHealth(run);
    CHECK(run.findings.empty());
}

TEST_CASE("values that come out of order are put in order, also across a restart")
{
    Feed feed;
    feed.losses({1, 2, 3, 4, 5, 6, 7, 8}, 1);
    for (const Step step : {8, 2, 6, 4, 1})
        feed.log({.step = step}, {{"eval_loss", step}});
    feed.log({.step = 2}, {{"eval_loss", 2.5}});
    CHECK(valuesOf(feed.snapshot(), "eval_loss") == Numbers{1, 2.5, 4, 6, 8});

    feed.losses({9, 5, 6}, 2);
    const Run run = feed.snapshot();
    CHECK(valuesOf(run, "eval_loss") == Numbers{1, 2.5, 4});
    CHECK(run.replaced.at(0).metrics.at("eval_loss").size() == 2);
}
