#include "models/run/Parallel.h"

#include <atomic>
#include <condition_variable>
#include <future>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace lockstep {
namespace {

/// Besides the one that the outermost loop was called on.
std::atomic<int> freeCores = static_cast<int>(std::thread::hardware_concurrency()) - 1;

bool takeCore()
{
    int left = freeCores;
    while (left > 0 && !freeCores.compare_exchange_weak(left, left - 1)) {}
    return left > 0;
}

/// Calls `step` with a thread's number until it returns false. Before each of its own steps, this thread looks for
/// cores that have come free.
void parallelWhile(std::size_t threads, const std::function<bool(std::size_t)>& step)
{
    std::atomic<bool> hasFailed = false;
    std::exception_ptr failure;
    const auto tryStep = [&](std::size_t thread) {
        try {
            return !hasFailed && step(thread);
        } catch (...) {
            if (!hasFailed.exchange(true))
                failure = std::current_exception();
            return false;
        }
    };
    const auto help = [&](std::size_t thread) {
        while (tryStep(thread)) {}
        ++freeCores;
    };
    std::vector<std::future<void>> helpers;
    do {
        // Where no more threads can be had, a helper is deferred, and finds nothing left to do.
        while (helpers.size() + 1 < threads && takeCore())
            helpers.push_back(std::async(std::launch::async | std::launch::deferred, help, helpers.size() + 1));
    } while (tryStep(0));
    // While this thread waits, its core can help with the last long item.
    for (const std::future<void>& helper : helpers) {
        ++freeCores;
        helper.wait();
        --freeCores;
    }
    if (failure)
        std::rethrow_exception(failure);
}

void forOnThreads(std::size_t threads, std::size_t count, const std::function<void(std::size_t)>& work,
                  const std::stop_token& stop)
{
    std::atomic<std::size_t> next = 0;
    parallelWhile(threads, [&](std::size_t /*thread*/) {
        const std::size_t index = next++;
        if (index >= count || stop.stop_requested())
            return false;
        work(index);
        return next < count;
    });
}

} // namespace

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work, const std::stop_token& stop)
{
    forOnThreads(count, count, work, stop);
}

void parallelForPoints(std::size_t points, std::size_t count, const std::function<void(std::size_t)>& work)
{
    constexpr std::size_t PointsWorthThreads = 200'000;
    forOnThreads(points > PointsWorthThreads ? count : 1, count, work, {});
}

void Pipeline::run() const
{
    std::mutex reading;
    std::size_t readCount = 0;
    bool isAtEnd = false;
    std::mutex taking;
    std::condition_variable hasTaken;
    std::size_t takenCount = 0;
    bool isStopped = false;

    const auto passPiece = [&](std::size_t thread) {
        std::unique_lock lock(reading);
        // A stream that threw is not read again.
        if (std::exchange(isAtEnd, true) || !read(thread))
            return false;
        isAtEnd = false;
        const std::size_t turn = readCount++;
        lock.unlock();

        // A piece that fails has its turn too, or those behind it would wait for ever.
        auto parsed = std::async(std::launch::deferred, std::cref(parse), thread);
        parsed.wait();
        lock = std::unique_lock(taking);
        hasTaken.wait(lock, [&] { return takenCount == turn; });
        ++takenCount;
        hasTaken.notify_all();
        if (std::exchange(isStopped, true))
            return false;
        parsed.get();
        isStopped = !take(thread);
        return !isStopped;
    };
    // A short stream doesn't repay threads, each of which has to learn its kinds of line anew.
    constexpr std::size_t PiecesAlone = 12;
    while (passPiece(0)) {
        if (readCount == PiecesAlone)
            return parallelWhile(threads, passPiece);
    }
}

} // namespace lockstep
