#include "models/run/BlockAllocator.h"

#include "models/run/LargeMemory.h"

#include <array>
#include <bit>
#include <cstdint>
#include <mutex>

#ifdef __linux__
#include <sys/mman.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

// Faulting memory in 4 KiB at a time takes longer than parsing the numbers that fill it. So full blocks are cut from
// slabs the size of a huge page. With mimalloc 2.0 in their place, a CSV of 5,000,000 rows takes 40% more processor
// time. Its option for huge pages mends that, but a log of 1,000,000 steps then takes 15% more memory.
namespace lockstep {
namespace {

constexpr std::size_t SlabBytes = std::size_t{2} << 20;
constexpr std::size_t SizeStep = std::size_t{16} << 10;
constexpr std::size_t SmallestCut = 2 * SizeStep;
constexpr std::size_t LargestCut = 30 * SizeStep;
constexpr std::size_t HeaderBytes = 64;
/// Empty slabs that are kept, since what one stage of reading frees, the next needs.
constexpr std::size_t MostSpareSlabs = 3;

#if defined(__linux__) && !defined(LOCKSTEP_SANITIZED)
constexpr bool UsesSlabs = true;

void* mapSlab()
{
    void* const mapped = mmap(nullptr, 2 * SlabBytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED)
        throw std::bad_alloc();
    const std::size_t lead = -reinterpret_cast<std::uintptr_t>(mapped) % SlabBytes;
    char* const slab = static_cast<char*>(mapped) + lead;
    if (lead > 0)
        munmap(mapped, lead);
    munmap(slab + SlabBytes, SlabBytes - lead);
    preferHugePages(slab, SlabBytes);
    return slab;
}

void unmapSlab(void* slab)
{
    munmap(slab, SlabBytes);
}
#else
constexpr bool UsesSlabs = false;

void* mapSlab()
{
    return ::operator new(SlabBytes, std::align_val_t(SlabBytes));
}

void unmapSlab(void* slab)
{
    ::operator delete(slab, std::align_val_t(SlabBytes));
}
#endif

/// Stands at the start of its own memory. Its blocks are all of one size.
struct Slab {
    Slab* next = nullptr;
    Slab* previous = nullptr;
    std::uint64_t freeBlocks = 0; ///< a bit for each
    std::size_t used = 0;
};

class Slabs {
public:
    void* allocate(std::size_t sizeClass)
    {
        const std::size_t bytes = sizeClass * SizeStep;
        std::unique_lock lock(m_mutex);
        if (!m_withRoom[sizeClass]) {
            void* memory = m_spareCount > 0 ? m_spare[--m_spareCount] : nullptr;
            // Its first touch clears two megabytes, which other threads need not wait for.
            lock.unlock();
            const std::size_t blocks = (SlabBytes - HeaderBytes) / bytes;
            auto* const fresh = new (memory ? memory : mapSlab()) Slab{.freeBlocks = (std::uint64_t{1} << blocks) - 1};
            lock.lock();
            link(*fresh, sizeClass);
        }
        Slab& slab = *m_withRoom[sizeClass];
        const int index = std::countr_zero(slab.freeBlocks);
        slab.freeBlocks &= slab.freeBlocks - 1;
        ++slab.used;
        if (slab.freeBlocks == 0)
            unlink(slab, sizeClass);
        return reinterpret_cast<char*>(&slab) + HeaderBytes + index * bytes;
    }

    void release(void* block, std::size_t sizeClass)
    {
        const std::size_t offset = reinterpret_cast<std::uintptr_t>(block) % SlabBytes;
        Slab& slab = *reinterpret_cast<Slab*>(static_cast<char*>(block) - offset);
        const std::scoped_lock lock(m_mutex);
        if (slab.freeBlocks == 0)
            link(slab, sizeClass);
        slab.freeBlocks |= std::uint64_t{1} << (offset / (sizeClass * SizeStep));
        if (--slab.used > 0)
            return;
        unlink(slab, sizeClass);
        if (m_spareCount < MostSpareSlabs)
            m_spare[m_spareCount++] = &slab;
        else
            unmapSlab(&slab);
    }

private:
    void link(Slab& slab, std::size_t sizeClass)
    {
        slab.previous = nullptr;
        slab.next = std::exchange(m_withRoom[sizeClass], &slab);
        if (slab.next)
            slab.next->previous = &slab;
    }

    void unlink(const Slab& slab, std::size_t sizeClass)
    {
        (slab.previous ? slab.previous->next : m_withRoom[sizeClass]) = slab.next;
        if (slab.next)
            slab.next->previous = slab.previous;
    }

    std::mutex m_mutex;
    std::array<Slab*, LargestCut / SizeStep + 1> m_withRoom{};
    std::array<void*, MostSpareSlabs> m_spare{};
    std::size_t m_spareCount = 0;
};

Slabs& slabs()
{
    // Never destroyed, since a static may still hold a column at exit.
    static auto* const instance = new Slabs;
    return *instance;
}

/// 0 for a size that is left to the ordinary heap.
std::size_t sizeClassOf(std::size_t bytes)
{
    return UsesSlabs && bytes >= SmallestCut && bytes <= LargestCut ? (bytes + SizeStep - 1) / SizeStep : 0;
}

} // namespace

void preferHugePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes)
{
#ifdef __linux__
    if (std::align(SlabBytes, SlabBytes, memory, bytes))
        madvise(memory, bytes - bytes % SlabBytes, MADV_HUGEPAGE);
#endif
}

void releaseFreeMemory()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void* allocateBlock(std::size_t bytes)
{
    const std::size_t sizeClass = sizeClassOf(bytes);
    return sizeClass == 0 ? ::operator new(bytes) : slabs().allocate(sizeClass);
}

void releaseBlock(void* block, std::size_t bytes) noexcept
{
    if (const std::size_t sizeClass = sizeClassOf(bytes))
        slabs().release(block, sizeClass);
    else
        ::operator delete(block);
}

} // namespace lockstep
