#include "models/review/following/OldLogs.h"

#include "tests/support/Catch.h"
#include "tests/support/Runs.h"

using namespace lockstep;
using namespace lockstep::test;
using namespace std::chrono_literals;

namespace {

const OldLogs::Clock::time_point Start{1000h};

Source file(const char* name, std::uint64_t size, std::chrono::seconds sinceStart)
{
    return {.path = name, .size = size, .modified = Start + sinceStart};
}

struct Watch {
    bool isJudged(std::chrono::seconds sinceStart, Step lastStep, std::vector<Source> files)
    {
        const auto losses = [](Step last) { return seriesOver(1, last, [](Step step) { return 9 / step; }); };
        Run job = runOf("job", losses(lastStep));
        job.sources = std::move(files);
        job.findings = findings;
        ReviewState state;
        state.add(std::make_shared<Run>(runOf("base", losses(50))), Role::Baseline);
        state.add(std::make_shared<Run>(std::move(job)));
        logs.setAside(state, Start + sinceStart);
        CHECK(state.runs.size() + state.skipped.size() == 2);
        return state.runs.size() == 2;
    }

    OldLogs logs{Start, 600s};
    std::vector<Finding> findings;
};

} // namespace

TEST_CASE_METHOD(Watch, "An old log that a new job appends to is judged from its first new step")
{
    CHECK_FALSE(isJudged(0s, 50, {file("job.log", 900, -60s)}));
    CHECK_FALSE(isJudged(300s, 50, {file("job.log", 900, -60s)}));
    CHECK_FALSE(isJudged(400s, 50, {file("job.log", 950, 390s)}));
    CHECK(isJudged(420s, 2, {file("job.log", 990, 419s)}));
}

TEST_CASE_METHOD(Watch, "A log written just before following began may be the last job's too")
{
    CHECK_FALSE(isJudged(0s, 50, {file("job.log", 900, -2s)}));
    CHECK_FALSE(isJudged(500s, 50, {file("job.log", 900, -2s)}));
    CHECK(isJudged(501s, 51, {file("job.log", 920, 500s)}));
}

TEST_CASE_METHOD(Watch, "A job that is appended to an old log is not taken for its next epoch")
{
    CHECK_FALSE(isJudged(0s, 50, {file("job.log", 900, -60s)}));
    findings = {
        {.message = Message("guess/epochs"), .position = Position{.offset = 920}, .topic = Topic::AssumedEpochs}};
    CHECK_FALSE(isJudged(30s, 51, {file("job.log", 950, 29s)}));
}

TEST_CASE_METHOD(Watch, "Other ranks get a moment to replace their old logs")
{
    CHECK_FALSE(isJudged(0s, 50, {file("rank0.log", 900, -60s), file("rank1.log", 900, -60s)}));
    CHECK_FALSE(isJudged(30s, 1, {file("rank0.log", 20, 29s), file("rank1.log", 900, -60s)}));
    CHECK(isJudged(31s, 1, {file("rank0.log", 20, 29s), file("rank1.log", 20, 30s)}));
}
