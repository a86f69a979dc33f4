#include "models/review/LogSections.h"

#include "models/review/Evaluation.h"
#include "tests/support/Loading.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

std::string sectionSteps(const std::string& tag, double first, int last = 30)
{
    std::string text;
    for (int step = 1; step <= last; ++step)
        text += tag + "step " + std::to_string(step) + "/30 loss " + std::to_string(first / step) + '\n';
    return text;
}

Names namesAfterOpening(const std::string& log, ReviewState& state)
{
    const LoadResult result = loadFiles({{"all.log", log}});
    for (int times = 0; times < 2; ++times)
        splitSections(state, state.addOrReload(result.items));
    Names names;
    for (const RunEntry& entry : state.runs)
        names.push_back(entry.read->name);
    return names;
}

} // namespace

TEST_CASE("A log of several models and modes opens as a run of each, once")
{
    ReviewState state;
    const std::string log = "#### Owl ####\n" + sectionSteps("[eager] ", 9) + sectionSteps("[compiled] ", 9)
                            + "#### Elk ####\n" + sectionSteps("[eager] ", 4) + sectionSteps("[compiled] ", 5);
    CHECK(namesAfterOpening(log, state)
          == Names{"all/Owl eager", "all/Owl compiled", "all/Elk eager", "all/Elk compiled"});
    const EvaluationPtr evaluation = evaluate(state);
    std::map<std::string, Verdict> verdicts;
    for (const EvaluatedRun* run : evaluation->withRole(Role::Candidate))
        verdicts[run->run->name] = run->comparison->verdict;
    CHECK(verdicts
          == std::map<std::string, Verdict>{{"all/Owl compiled", Verdict::Pass}, {"all/Elk compiled", Verdict::Fail}});
}

TEST_CASE("A log that was restarted, or has a part that broke off, stays one run")
{
    const std::string log =
        GENERATE("=== Owl ===\n" + sectionSteps("", 9) + "=== Owl ===\n" + sectionSteps("", 9),
                 "=== Run 1 ===\n" + sectionSteps("", 9) + "=== Run 2 ===\n" + sectionSteps("", 9),
                 "=== Owl ===\n" + sectionSteps("", 9) + "=== Restarting ===\n" + sectionSteps("", 9),
                 sectionSteps("[eager] ", 9, 20) + sectionSteps("[compiled] ", 9),
                 sectionSteps("[eager] ", 9) + "RuntimeError: no device\n" + sectionSteps("[compiled] ", 9));
    ReviewState state;
    CHECK(namesAfterOpening(log, state) == Names{"all"});
}
