#pragma once

#include <cstddef>
#include <vector>

namespace lockstep {

/// Asks that the memory, which has not been touched yet, be given in huge pages as far as they fit in it.
void preferHugePages(void* memory, std::size_t bytes);

/// Hands back to the system what the heap has free, which it would otherwise keep.
void releaseFreeMemory();

/// As reserve(). Filling a vector of many megabytes is then several times as fast.
template <typename T>
void reserveLarge(std::vector<T>& items, std::size_t count)
{
    items.reserve(count);
    preferHugePages(items.data(), count * sizeof(T));
}

} // namespace lockstep
