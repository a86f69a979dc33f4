#include "models/review/Stages.h"

#include "models/analysis/Shortcuts.h"
#include "models/review/Review.h"
#include "tests/support/Catch.h"
#include "tests/support/Scenes.h"

#include <QTest>

using namespace lockstep;
using namespace lockstep::test;

namespace {

/// Long enough for two stages. The candidate has a spike.
ReviewState longReview()
{
    return stateOf({fallingRun("base", 260'000), fallingRun("new", 260'000, {{1234, 3}})});
}

const Comparison& candidateIn(const Evaluation& evaluation)
{
    return *evaluation.runs.back().comparison;
}

} // namespace

TEST_CASE("Long runs get their verdict first, and the review settles only with the causes")
{
    Review review;
    std::vector<std::pair<EvaluationPtr, bool>> seen;
    QObject::connect(&review, &Review::evaluated, [&] { seen.emplace_back(review.evaluation(), review.isSettled()); });
    review.reset(longReview());
    REQUIRE(QTest::qWaitFor([&] { return review.isSettled(); }, 60'000));

    REQUIRE(seen.size() == 2);
    CHECK(seen[0].first->awaitsDiagnosis);
    CHECK(seen[0].first->verdict == Verdict::Fail);
    CHECK_FALSE(seen[0].second);
    CHECK_FALSE(findingOf(candidateIn(*seen[0].first).findings, "spike"));
    CHECK_FALSE(seen[1].first->awaitsDiagnosis);
    CHECK(seen[1].second);
    CHECK(findingOf(candidateIn(*seen[1].first).findings, "spike"));
}

TEST_CASE("An evaluation is complete even where it builds on one that wasn't")
{
    const ReviewState state = longReview();
    const EvaluationPtr verdicts = evaluateVerdicts(state, nullptr);
    REQUIRE(awaitsCauses(candidateIn(*verdicts)));
    const EvaluationPtr complete = evaluate(state, verdicts.get());
    CHECK_FALSE(complete->awaitsDiagnosis);
    CHECK(findingOf(candidateIn(*complete).findings, "spike"));
    CHECK(withDiagnosis(complete) == complete);
}

TEST_CASE("A run that has grown keeps its causes in sight")
{
    ReviewState state = longReview();
    const EvaluationPtr before = evaluate(state);
    Run grown = *state.runs.back().read.as<Run>();
    grown.metrics[metric::Loss].append(260'001, 2);
    state.runs.back().read = std::make_shared<const Run>(std::move(grown));
    CHECK(findingOf(candidateIn(*evaluateVerdicts(state, before.get())).findings, "spike"));
}

TEST_CASE("A run is found by its id in a copy whose rows have changed")
{
    Evaluation evaluation = *evaluationOf({fallingRun("base"), fallingRun("one"), fallingRun("two")});
    const RunId gone = evaluation.runs[1].id;
    const RunId moved = evaluation.runs[2].id;
    evaluation.runs.erase(evaluation.runs.begin() + 1);
    CHECK(evaluation.find(gone) == nullptr);
    CHECK(evaluation.find(moved) == &evaluation.runs[1]);
}
