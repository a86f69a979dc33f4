#include "models/review/Worker.h"

#include "models/readers/exports/ExportGuard.h"
#include "models/review/Review.h"
#include "models/run/Parallel.h"
#include "tests/support/Catch.h"
#include "tests/support/Scratch.h"

#include <QTest>

namespace lockstep::test {
namespace {

TEST_CASE("An exception in a job becomes a message, and the worker goes on")
{
    Worker worker;
    std::vector<std::string> events;
    QObject::connect(&WorkerFailures::all(), &WorkerFailures::failed, &worker,
                     [&](const Message& problem) { events.push_back(problem.id()); });
    const auto done = [&](int) { events.emplace_back("done"); };
    worker.start(
        [](const std::stop_token&) {
            parallelFor(8, [](std::size_t) { throw std::bad_alloc(); });
            return 0;
        },
        done, [&](const Message&) { events.emplace_back("gave up"); });
    REQUIRE(QTest::qWaitFor([&] { return !worker.isBusy(); }));
    worker.start([](const std::stop_token&) { return 0; }, done);
    REQUIRE(QTest::qWaitFor([&] { return !worker.isBusy(); }));
    CHECK(events == std::vector<std::string>{"gave up", "work-failed/memory", "done"});
}

TEST_CASE("What a review has open is kept from every export")
{
    const Scratch scratch;
    const auto notes = scratch.write("notes.md", "Ask about the cluster.\n");
    Review review;
    review.open({QString::fromStdString(scratch.path().string())});
    CHECK(reasonNotToReplace(notes).has_value());
    review.clear();
    CHECK_FALSE(reasonNotToReplace(notes).has_value());
}

} // namespace
} // namespace lockstep::test
