#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>

namespace lockstep {

/// Calls `work` for each index below `count`, starting them in order on all cores, and returns when all are done.
/// After a stop no more are started.
void forEachOnAllCores(std::size_t count, const std::function<void(std::size_t)>& work,
                       const std::stop_token& stop = {});

/// Fewer points than this are gone through sooner than a thread is started.
inline constexpr std::size_t PointsWorthThreads = 200'000;

inline void forEachOnAllCoresIf(bool isWorthThreads, std::size_t count, const std::function<void(std::size_t)>& work)
{
    if (isWorthThreads)
        return forEachOnAllCores(count, work);
    for (std::size_t index = 0; index < count; ++index)
        work(index);
}

} // namespace lockstep
