#include "models/review/LayoutEdits.h"

#include "models/analysis/Matrix.h"
#include "models/review/study/Study.h"
#include "tests/support/Catch.h"
#include "tests/support/Studies.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

ReviewState regrouped(const std::vector<Run>& runs)
{
    ReviewState state = openedTogether(runs);
    std::vector<RunPtr> read;
    std::vector<RunId> ids;
    for (const RunEntry& entry : state.runs) {
        read.push_back(entry.read.as<Run>());
        ids.push_back(entry.id);
    }
    REQUIRE(evaluate(state)->verdict == Verdict::Fail);
    makeGroupBaselines(state, compareAll(read, state.options), ids);
    return state;
}

} // namespace

TEST_CASE("Layout edits: a misnamed run joins the case that the user states, and leaves it again")
{
    ReviewState state = openedTogether({loggedRun("gpu/bert", 1), loggedRun("gpu/gnmt", 2, 100, 2),
                                        loggedRun("npu/bert", 1, 90, 1.001), loggedRun("npu/vit", 2, 90, 2.001)});
    const Study guessed = studyOf(state);
    REQUIRE_FALSE(guessed.places[3].baseline);
    changeRuns(state, {state.runs[3].id}, {.settings = {{statedKey::Case, "gnmt"}}});
    CHECK(studyOf(state).places[3].baseline == 1);
    CHECK(studyOf(state).cases.size() == 2);
    CHECK(evaluate(state)->verdict == Verdict::Pass);

    changeRuns(state, {state.runs[3].id}, {.settings = {{statedKey::Case, ""}}});
    CHECK_FALSE(studyOf(state).places[3].baseline);
}

TEST_CASE("Layout edits: strangers make a case and sides that the user names")
{
    ReviewState state = openedTogether({loggedRun("bert"), loggedRun("gnmt", 1, 90, 1.5), loggedRun("vit")});
    changeRuns(state, {state.runs[0].id, state.runs[1].id}, {.settings = {{"case", "one"}, {"side", "ours"}}});
    changeRuns(state, {state.runs[0].id}, {.role = Role::Baseline, .settings = {{"side", "theirs"}}});
    const Study study = studyOf(state);
    CHECK(study.places[1].baseline == 0);
    CHECK(study.cases[study.places[1].caseIndex.value()].name == "one");
    CHECK(study.sides[study.places[0].sideIndex.value()].name == "theirs");
    CHECK(study.sides[study.places[1].sideIndex.value()].name == "ours");
    CHECK(evaluate(state)->verdict == Verdict::Fail);
}

TEST_CASE("Layout edits: a run that is moved to another side leaves its own short")
{
    ReviewState state = openedTogether({loggedRun("baseline/owl", 1), loggedRun("baseline/elk", 2, 100, 2),
                                        loggedRun("npu/owl", 1, 90, 1.001), loggedRun("npu/elk", 2, 90, 2.001)});
    REQUIRE(evaluate(state)->verdict == Verdict::Pass);
    changeRuns(state, {state.runs[1].id}, {.settings = {{statedKey::Side, "other"}}});
    CHECK(studyOf(state).sides.size() == 3);
    CHECK(evaluate(state)->verdict == Verdict::Inconclusive);
}

TEST_CASE("Layout edits: each group that agrees gets a baseline")
{
    std::vector<Run> runs{loggedRun("owl_a", 1, 100), loggedRun("owl_b", 1, 101, 1.001),
                          loggedRun("owl_c", 1, 102, 1.1), loggedRun("owl_d", 1, 103, 1.101)};
    ReviewState state = regrouped(runs);
    CHECK(studyOf(state).places[1].baseline == 0);
    CHECK(studyOf(state).places[3].baseline == 2);
    CHECK(evaluate(state)->verdict == Verdict::Pass);
    CHECK(countHandPairs(state) == 4);
    forgetHandPairs(state);
    CHECK(evaluate(state)->verdict == Verdict::Fail);

    // A run that agrees with none is never excused, be it the baseline or a candidate.
    runs.push_back(loggedRun("owl_e", 1, 104, 1.05));
    CHECK(evaluate(regrouped(runs))->verdict != Verdict::Pass);
    CHECK(evaluate(regrouped({runs[0], runs[2], runs[3]}))->verdict != Verdict::Pass);
}
