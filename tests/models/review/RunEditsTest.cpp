#include "models/review/RunEdits.h"
#include "models/review/ReviewState.h"
#include "tests/support/Catch.h"
#include "tests/support/Runs.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {
RunPtr part(const std::string& name, const std::vector<double>& losses, Step first)
{
    Run run = runOf(name, seriesOf(losses, first));
    run.sources.push_back({.path = name + ".log"});
    return std::make_shared<Run>(std::move(run));
}
} // namespace

TEST_CASE("A shift moves the steps of a copy and says so")
{
    const RunPtr read = part("a", {3, 2}, 0);
    const RunPtr shifted = edited(read, 1, {}).as<Run>();
    CHECK(shifted->series("loss")->range() == StepRange{1, 2});
    CHECK(findingOf(shifted->findings, "shifted")->value == 1);
    CHECK(read->series("loss")->range() == StepRange{0, 1});
}

TEST_CASE("Config set by hand is derived from, and told where the log says otherwise")
{
    Run run;
    configure(run, {{"world_size", 8}, {"global_batch", 64}});
    const auto read = std::make_shared<Run>(run);
    const Item completed = edited(read, 0, {{"micro_batch", "2"}});
    CHECK(completed->config.number("ga") == 4);
    CHECK(completed->findings.empty());
    CHECK(findingOf(edited(read, 0, {{"global_batch", "32"}})->findings, "config-conflict"));
}

TEST_CASE("A resume joins its run in step order, replacing the overlap, and can be split off again")
{
    ReviewState state;
    const RunId resume = state.add(part("resume", {30, 40, 50}, 3));
    const RunId start = state.add(part("start", {1, 2, 3, 4}, 1));
    state.join({resume, start});
    REQUIRE(state.runs.size() == 1);
    const Run& joined = *state.find(start)->read.as<Run>();
    const Series& loss = *joined.series("loss");
    CHECK(loss.values.toVector() == std::vector<double>{1, 2, 30, 40, 50});
    CHECK(joined.sources[loss.positions[4].source].fileName() == "resume.log");
    CHECK(joined.resumeSteps == std::vector<Step>{3});

    state.split(start);
    REQUIRE(state.runs.size() == 2);
    CHECK(state.runs[1].read.as<Run>()->series("loss")->values.toVector() == std::vector<double>{3, 4});
    CHECK(state.runs[0].read.as<Run>()->replaced.empty());
}

TEST_CASE("Runs keep their colours, and a taken name gets its folder")
{
    ReviewState state;
    const RunId first = state.add(part("a", {1}, 1));
    const RunId second = state.add(part("b", {1}, 1));
    state.remove(first);
    Run twin = *part("b", {1}, 1);
    twin.sources[0].path = "vendor/b.log";
    const RunId third = state.add(std::make_shared<Run>(twin));
    CHECK(state.find(second)->colourSlot == 1);
    CHECK(state.find(third)->colourSlot == 0);
    CHECK(state.find(third)->read->name == "vendor/b");
}
