#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>

// All loops draw on one count of free cores, so a loop inside another starts no threads until the outer one has cores
// to spare. Each returns when all of its work is done. After an exception no more is started, and it is thrown on.
namespace lockstep {

/// Calls `work` for each index below `count`, starting them in order. After a stop no more are started.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work, const std::stop_token& stop = {});

/// As parallelFor(), unless the work goes through so few points that it is done sooner than a thread is started.
void parallelForPoints(std::size_t points, std::size_t count, const std::function<void(std::size_t)>& work);

/// Pieces of a stream are read in order, parsed side by side, and taken in order. A piece stays on one thread, and
/// each stage is told that thread's number, which is below `threads`.
struct Pipeline {
    /// Reading and taking are serial, so more would only wait.
    static constexpr std::size_t MostThreads = 8;

    std::function<bool(std::size_t)> read; ///< false at the end
    std::function<void(std::size_t)> parse;
    std::function<bool(std::size_t)> take; ///< false if the rest is not wanted
    std::size_t threads = MostThreads;

    void run() const;
};

} // namespace lockstep
