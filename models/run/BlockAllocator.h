#pragma once

#include <cstddef>
#include <new>
#include <utility>

namespace lockstep {

void* allocateBlock(std::size_t bytes);
void releaseBlock(void* block, std::size_t bytes) noexcept;

/// Memory for a column's blocks. Growing a block leaves its new numbers unset, since they are written next.
template <typename T>
struct BlockAllocator {
    using value_type = T;

    BlockAllocator() = default;
    template <typename Other>
    explicit BlockAllocator(const BlockAllocator<Other>& /*other*/)
    {
    }

    T* allocate(std::size_t count) { return static_cast<T*>(allocateBlock(count * sizeof(T))); }
    void deallocate(T* block, std::size_t count) noexcept { releaseBlock(block, count * sizeof(T)); }

    template <typename Element>
    void construct(Element* place)
    {
        ::new (static_cast<void*>(place)) Element;
    }

    bool operator==(const BlockAllocator&) const = default;
};

} // namespace lockstep
