#include "models/review/saving/ReviewStore.h"
#include "tests/models/review/saving/ReviewDesk.h"

#include <QDir>
#include <QStandardPaths>
#include <QTest>

using namespace lockstep;

namespace {
struct StoreDesk : test::ReviewDesk {
    StoreDesk()
    {
        openSubmission();
        review.reset(state);
    }

    void write(const char* title)
    {
        review.edit("Title", [title](ReviewState& edited) { edited.notes.title = title; });
    }

    void waitForStore() const
    {
        REQUIRE(QTest::qWaitFor([this] { return !store.isBusy(); }, 60000));
    }

    Review review;
    ReviewStore store{review};
    QString file = QString::fromStdString(at("r.lockstep").string());
};
} // namespace

TEST_CASE_METHOD(StoreDesk, "Only the reviewer's own work counts as unsaved")
{
    CHECK_FALSE(store.hasUnsavedWork());
    write("one");
    CHECK(store.hasUnsavedWork());
    store.save(file, SaveForm::Linked);
    waitForStore();
    CHECK(store.path() == file);
    CHECK_FALSE(store.hasUnsavedWork());
    review.edit("Note", [](ReviewState& edited) { edited.annotate({.text = "x"}); });
    CHECK(store.hasUnsavedWork());
    review.undo();
    CHECK_FALSE(store.hasUnsavedWork());
}

TEST_CASE_METHOD(StoreDesk, "Unsaved work is kept for recovery, and offered only once its program is gone")
{
    store.save(file, SaveForm::Linked);
    waitForStore();
    write("not saved");
    const QDir copies(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/lockstep/recovery");
    const auto copyNames = [&] { return QDir(copies.path()).entryList({"*.lockstep"}); };
    REQUIRE(QTest::qWaitFor([&] { return !copyNames().isEmpty(); }, 60000));
    CHECK(ReviewStore::recoverable().isEmpty());

    // What a crash leaves: the copy, and nobody holding its lock.
    QFile::copy(copies.filePath(copyNames().front()), copies.filePath("crashed.lockstep"));
    store.close();
    REQUIRE(ReviewStore::recoverable().size() == 1);
    store.recover(ReviewStore::recoverable().front());
    waitForStore();
    CHECK(review.state().notes.title == "not saved");
    CHECK(store.path() == file);
    CHECK(store.staleRuns().empty());
    CHECK(store.hasUnsavedWork());
    store.save(file, SaveForm::Linked);
    waitForStore();
    CHECK(copyNames().isEmpty());
}
