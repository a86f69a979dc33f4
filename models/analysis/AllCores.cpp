#include "models/analysis/AllCores.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace lockstep {

void forEachOnAllCores(std::size_t count, const std::function<void(std::size_t)>& work, const std::stop_token& stop)
{
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&] {
        for (std::size_t index = next++; index < count && !stop.stop_requested(); index = next++)
            work(index);
    };
    static const std::size_t cores = std::thread::hardware_concurrency();
    std::vector<std::future<void>> others;
    // Where no more threads can be had, this one does it all.
    while (others.size() + 1 < std::min(count, cores))
        others.push_back(std::async(std::launch::async | std::launch::deferred, takeTurns));
    takeTurns();
    for (std::future<void>& other : others)
        other.get();
}

} // namespace lockstep
