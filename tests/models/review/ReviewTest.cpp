#include "models/review/Review.h"
#include "tests/support/Catch.h"
#include "tests/support/Scratch.h"

#include <QSignalSpy>
#include <QTest>

using namespace lockstep;

namespace {
struct Fixture {
    Fixture()
    {
        folder.write("base.csv", "step,loss\n1,3.0\n2,2.0\n");
        folder.write("new.csv", "step,loss\n1,3.0\n2,2.1\n");
    }

    void openFolder() { review.open({QString::fromStdString(folder.path().string())}); }

    const Evaluation& settled()
    {
        REQUIRE(QTest::qWaitFor([this] { return review.isSettled(); }, 60000));
        return *review.evaluation();
    }

    void setTolerance(double abs)
    {
        review.edit("Tolerance", [abs](ReviewState& state) { state.options.rule = Rule::fromTolerance({.abs = abs}); });
    }

    test::Scratch folder;
    Review review;
};
} // namespace

TEST_CASE_METHOD(Fixture, "A folder is read and judged, and its bad file is set aside")
{
    folder.write("empty.csv", "");
    openFolder();
    CHECK(review.isLoading());
    CHECK(settled().verdict == Verdict::Fail);
    REQUIRE(review.state().skipped.size() == 1);
    CHECK(review.state().skipped[0].source.fileName() == "empty.csv");
}

TEST_CASE_METHOD(Fixture, "Only the newest edit's result is delivered, and edits can be undone")
{
    openFolder();
    settled();
    const QSignalSpy evaluated(&review, &Review::evaluated);
    setTolerance(0.001);
    setTolerance(0.5);
    CHECK(settled().verdict == Verdict::Pass);
    CHECK(evaluated.size() == 1);
    review.undo();
    CHECK(settled().verdict == Verdict::Fail);
    review.redo();
    CHECK(settled().verdict == Verdict::Pass);
    CHECK(review.redoLabel().isEmpty());
}

TEST_CASE_METHOD(Fixture, "Opening a run again reads it again in its row")
{
    openFolder();
    const RunId id = settled().runs[1].id;
    folder.write("new.csv", "step,loss\n1,3.0\n2,2.0\n");
    openFolder();
    openFolder();
    REQUIRE(settled().runs.size() == 2);
    CHECK(settled().find(id)->comparison->verdict == Verdict::Pass);
}

TEST_CASE_METHOD(Fixture, "A cancelled load adds nothing")
{
    const QSignalSpy finished(&review, &Review::loadingFinished);
    openFolder();
    openFolder();
    review.cancelLoading();
    CHECK(finished.size() == 1);
    review.open({QString::fromStdString((folder.path() / "base.csv").string())});
    CHECK(settled().runs.size() == 1);
}
