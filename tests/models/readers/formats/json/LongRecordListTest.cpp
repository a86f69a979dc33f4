#include "tests/support/Loading.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {
constexpr int LongListSteps = 20'000;

/// `odd` is a member of the record in the middle.
std::string longList(const std::string& gap, const std::string& odd)
{
    std::string list = "[";
    for (int step = 1; step <= LongListSteps; ++step) {
        list.append(step > 1 ? "," : "").append(gap).append(R"({"step": )").append(std::to_string(step));
        list.append(step == LongListSteps / 2 ? odd : "").append(R"(, "loss": 2.5, "learning_rate": 0.001})");
    }
    return list + ']';
}
} // namespace

TEST_CASE("A long list of records keeps each record's place, and what follows the list")
{
    std::string falseEnds;
    for (int index = 0; index < 30'000; ++index)
        falseEnds += "},{";
    const std::string gap = GENERATE("\n  ", " ");
    const bool hasFalseEnds = GENERATE(false, true);
    const std::string list = longList(gap, hasFalseEnds ? R"(, "note": ")" + falseEnds + '"' : "");
    const bool isInObject = GENERATE(false, true);
    const std::string text = isInObject ? R"({"epoch": 1, "log_history": )" + list + R"(, "max_steps": 30000})" : list;

    const Run run = runFrom("trainer_state.json", text);
    const auto& loss = *run.series(metric::Loss);
    REQUIRE(loss.size() == LongListSteps);
    std::size_t lineStart = 0;
    int misplaced = 0;
    for (std::size_t index = 0; index < loss.size(); ++index) {
        lineStart = gap == " " ? 0 : text.find('\n', lineStart) + 1;
        const Position position = loss.positions[index];
        misplaced += position.line == (gap == " " ? 1 : index + 2) && position.offset == lineStart ? 0 : 1;
    }
    CHECK(misplaced == 0);
    CHECK((run.plannedLastStep == 30'000) == isInObject);
}

TEST_CASE("A long list of records is read up to its damage")
{
    const Run torn = runFrom("a.json", R"({"log_history": )" + longList("\n", ", oops") + '}');
    CHECK(pointsOf(torn).size() == LongListSteps / 2 - 1);
    CHECK(hasFinding(torn, "bad-record/json"));
    CHECK(torn.findings.back().position->line == LongListSteps / 2 + 1);

    const std::string list = longList("\n", "");
    const Run cut = runFrom("a.json", list.substr(0, list.rfind("2.5") + 1));
    CHECK(pointsOf(cut).size() == LongListSteps - 1);
    CHECK(hasFinding(cut, "bad-record/cut-off"));
}
