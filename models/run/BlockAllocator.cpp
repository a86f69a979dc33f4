#include "models/run/BlockAllocator.h"

namespace lockstep {

void* allocateBlock(std::size_t bytes)
{
    return ::operator new(bytes);
}

void releaseBlock(void* block, std::size_t /*bytes*/) noexcept
{
    ::operator delete(block);
}

} // namespace lockstep
