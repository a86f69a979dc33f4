#include "tests/models/review/saving/ReviewDesk.h"
#include "tests/support/Places.h"

using namespace lockstep;
using lockstep::test::ReviewDesk;

// The files in version1/ stand for what users have saved. They are never regenerated.
TEST_CASE_METHOD(ReviewDesk, "A version 1 review opens whole")
{
    std::filesystem::copy(std::string(sourceFolder) + "/tests/models/review/saving/version1", folder.path(),
                          std::filesystem::copy_options::recursive);
    reopen(GENERATE(as<const char*>{}, "linked.lockstep", "bundle.lockstep"));

    CHECK(verdicts() == std::map<std::string, Verdict>{{"BERT, theirs", Verdict::Pass}, {"vendor/gpt", Verdict::Fail}});
    CHECK(state.options
          == CompareOptions{.rule = Rule::fromTolerance({.rel = 0.05}),
                            .window = {.first = 2},
                            .warmupSteps = 3,
                            .waived = {"layers"}});
    CHECK(state.submissions.at(0).name == "vendor");
    CHECK(entry("vendor/bert").decision == Decision::Accept);
    CHECK(entry("vendor/bert").overrides.at("seq_len") == "512");
    CHECK(entry("vendor/gpt").comment == "Half a nat too high.");
    CHECK_FALSE(entry("vendor/gpt").shown);
    const Annotation arrow{
        9,   Annotation::Kind::Arrow, Annotation::Pane::Delta, "loss", entry("vendor/gpt").id, 7, 0, -40,
        -30, "apart throughout"};
    CHECK(state.notes == Notes{"第一轮", "Sent on Monday.", {arrow}});
    CHECK(state.summary
          == SummarySettings{.fields = {SummaryField::Speedup, SummaryField::Verdict},
                             .references = {{"paper", 2.8, 12}}});
    for (const RunEntry& run : state.runs)
        CHECK_FALSE(changeNotice(run));
}
