#include "models/review/ReviewText.h"
#include "tests/models/review/saving/ReviewDesk.h"

using namespace lockstep;
using lockstep::test::ReviewDesk;

TEST_CASE_METHOD(ReviewDesk, "A second submission shows what is matched, missing, unmatched and changed")
{
    openSubmission();
    folder.write("second/gpt.csv", log(1.001));
    folder.write("second/resnet.csv", log(3));
    open("second", {.submission = "second"});
    const EvaluationPtr evaluation = evaluate(state);
    REQUIRE(evaluation->submissions.size() == 2);
    CHECK(checklistText(evaluation->submissions[0]) == "2 matched, 0 missing, 0 unmatched");
    CHECK(checklistText(evaluation->submissions[1]) == "1 matched, 1 missing, 1 unmatched");
    QStringList changes;
    for (const ChecklistItem& item : evaluation->submissions[1].checklist)
        changes << changeText(item, *evaluation);
    CHECK(changes.join('|') == "was in the submission before|FAIL → PASS, outliers 20 → 0|new");
}

TEST_CASE_METHOD(ReviewDesk, "The same submission twice is noticed, and replaces nothing")
{
    openSubmission();
    open("work/tp-2-pp-4", {.submission = "供应商"});
    const EvaluationPtr evaluation = evaluate(state);
    CHECK(evaluation->runs.size() == 6);
    CHECK(evaluation->submissions[1].submission.name == "供应商 (2)");
    CHECK(evaluation->submissions[1].sameAs == "供应商");
}

TEST_CASE_METHOD(ReviewDesk, "A run that bears a case's name is held to that case, even with another case's shape")
{
    openSubmission();
    entry("bert").overrides["layers"] = entry("供应商/gpt").overrides["layers"] = "12";
    entry("gpt").overrides["layers"] = "24";
    const EvaluationPtr evaluation = evaluate(state);
    CHECK(evaluation->find(entry("供应商/gpt").id)->baseline == entry("gpt").id);
    CHECK(evaluation->find(entry("供应商/gpt").id)->comparison->comparable == false);
}

TEST_CASE_METHOD(ReviewDesk, "A label changes the name shown and nothing else")
{
    openSubmission();
    entry("供应商/bert").label = "gpt baseline";
    CHECK(verdicts().at("gpt baseline") == Verdict::Pass);
}
