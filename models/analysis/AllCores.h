#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>

namespace lockstep {

/// Calls `work` for each index below `count`, starting them in order on all cores, and returns when all are done.
/// After a stop no more are started.
void forEachOnAllCores(std::size_t count, const std::function<void(std::size_t)>& work,
                       const std::stop_token& stop = {});

} // namespace lockstep
