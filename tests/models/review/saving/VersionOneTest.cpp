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
    CHECK(state.notes
          == Notes{.title = "第一轮",
                   .caption = "Sent on Monday.",
                   .figures = {{"comparison", {"第一轮", "Sent on Monday."}}},
                   .annotations = {arrow}});
    CHECK(state.summary
          == SummarySettings{.fields = {SummaryField::Speedup, SummaryField::Verdict},
                             .references = {{"paper", 2.8, 12}}});
    for (const RunEntry& run : state.runs)
        CHECK_FALSE(changeNotice(run));
}

TEST_CASE_METHOD(ReviewDesk, "A version 1 review keeps pairs that would now be inferred otherwise")
{
    for (const std::string name : {"ours/bert_amp", "ours/bert_fp32", "vendor/bert_fp16_8p", "vendor/gnmt_fp32"})
        folder.write("work/" + name + ".csv", log(0));
    open("work/ours", {.role = Role::Baseline});
    open("work/vendor");
    REQUIRE_FALSE(verdicts().contains("gnmt_fp32"));
    save("r.lockstep");
    std::string text = contentOf(at("r.lockstep"));
    folder.write("r.lockstep", text.replace(text.find("\"version\": 2"), 12, "\"version\": 1"));
    reopen("r.lockstep");
    CHECK(evaluate(state)->find(entry("gnmt_fp32").id)->baseline == entry("bert_fp32").id);
}

TEST_CASE_METHOD(ReviewDesk, "A saved review keeps its layout, and its pairs where the guess changes")
{
    folder.write("work/a.csv", log(0));
    folder.write("work/b.csv", log(0.001));
    open("work");
    state.layout = {{{"dtype", FacetRole::Ignored}}, "", "work/{side}"};
    const StudyLayout layout = state.layout;
    save("r.lockstep");
    // A run with no loss would not be guessed as the baseline.
    std::filesystem::remove(at("work/a.csv"));
    reopen("r.lockstep");
    CHECK(state.layout == layout);
    CHECK(evaluate(state)->find(entry("b").id)->baseline == entry("a").id);
}
