#pragma once

#include "models/run/BlockAllocator.h"

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <iterator>
#include <memory>
#include <span>
#include <vector>

namespace lockstep {

/// A sequence kept in fixed-size blocks. Copies share their blocks, so a snapshot is cheap and a later
/// write copies only the block that it touches.
template <typename T>
class Column {
public:
    static constexpr std::size_t BlockSize = 4096;

    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using pointer = const T*;
        using reference = const T&;

        Iterator() = default;
        Iterator(const Column* column, std::size_t index)
            : m_column(column)
            , m_index(index)
        {
        }
        const T& operator*() const { return (*m_column)[m_index]; }
        Iterator& operator++()
        {
            ++m_index;
            return *this;
        }
        Iterator operator++(int) { return {m_column, m_index++}; }
        bool operator==(const Iterator&) const = default;

    private:
        const Column* m_column = nullptr;
        std::size_t m_index = 0;
    };

    std::size_t size() const { return m_blocks.empty() ? 0 : m_size; }
    bool empty() const { return m_blocks.empty(); }
    const T& operator[](std::size_t index) const { return (*m_blocks[index / BlockSize])[index % BlockSize]; }
    const T& front() const { return (*this)[0]; }
    const T& back() const { return (*this)[m_size - 1]; }
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, size()}; }

    std::size_t blockCount() const { return m_blocks.size(); }
    std::span<const T> block(std::size_t index) const { return *m_blocks[index]; }
    std::vector<T> toVector() const { return {begin(), end()}; }

    void append(const T& value)
    {
        blockWithRoom().push_back(value);
        if (++m_size % BlockSize == 0)
            shareRepeatedBlock();
    }

    void append(std::span<const T> values)
    {
        while (!values.empty()) {
            const std::span<T> room = extend(values.size());
            std::copy_n(values.begin(), room.size(), room.begin());
            values = values.subspan(room.size());
            if (m_size % BlockSize == 0)
                shareRepeatedBlock();
        }
    }

    /// Grows by `count` elements, or by fewer where a block ends, and returns them to be filled in.
    std::span<T> extend(std::size_t count)
    {
        if (count == 0)
            return {};
        Block& last = blockWithRoom();
        const std::size_t before = last.size();
        count = std::min(count, BlockSize - before);
        if (before + count > last.capacity())
            last.reserve(std::min(BlockSize, std::max(before + count, 2 * before)));
        last.resize(before + count);
        m_size += count;
        return {last.data() + before, count};
    }

    /// Whether the block is the very same memory in both, which is a cheap proof that it is equal.
    bool sharesBlock(const Column& other, std::size_t index) const
    {
        return index < blockCount() && index < other.blockCount() && m_blocks[index] == other.m_blocks[index];
    }

    /// Saves memory, and changes no element: takes the other's blocks where they are equal, and gives back the room
    /// that was kept for growth.
    void compactBeside(const Column& other)
    {
        for (std::size_t index = 0; index < blockCount(); ++index) {
            if (index < other.blockCount() && areEqual(*m_blocks[index], *other.m_blocks[index]))
                m_blocks[index] = other.m_blocks[index];
            else if (m_blocks[index]->capacity() > m_blocks[index]->size())
                m_blocks[index] = std::make_shared<Block>(*m_blocks[index]);
        }
    }

    void set(std::size_t index, const T& value) { writable(index / BlockSize)[index % BlockSize] = value; }

    void truncate(std::size_t count)
    {
        if (count >= size())
            return;
        m_blocks.resize((count + BlockSize - 1) / BlockSize);
        if (count % BlockSize != 0)
            writable(m_blocks.size() - 1).resize(count % BlockSize);
        m_size = count;
    }

    /// The index of the first element that is not below `value`. The column must be sorted.
    std::size_t lowerBound(const T& value) const
    {
        return partitionPoint([&](const T& element) { return element < value; });
    }

    /// The index of the first element above `value`. The column must be sorted.
    std::size_t upperBound(const T& value) const
    {
        return partitionPoint([&](const T& element) { return !(value < element); });
    }

private:
    using Block = std::vector<T, BlockAllocator<T>>;

    static bool areEqual(const Block& one, const Block& other)
    {
        return &one == &other
               || (one.size() == other.size() && std::memcmp(one.data(), other.data(), one.size() * sizeof(T)) == 0);
    }

    Block& blockWithRoom()
    {
        m_size = size();
        if (m_size % BlockSize == 0) {
            m_blocks.push_back(std::make_shared<Block>());
            // The first block grows by itself, which keeps short runs small.
            if (m_size > 0)
                m_blocks.back()->reserve(BlockSize);
        }
        return writable(m_blocks.size() - 1);
    }

    /// So a metric that stays the same, such as a batch size, takes one block. The last block must be full.
    void shareRepeatedBlock()
    {
        const std::size_t last = m_blocks.size() - 1;
        if (last > 0 && areEqual(*m_blocks[last], *m_blocks[last - 1]))
            m_blocks[last] = m_blocks[last - 1];
    }

    Block& writable(std::size_t index)
    {
        auto& shared = m_blocks[index];
        if (shared.use_count() > 1)
            shared = std::make_shared<Block>(*shared);
        return *shared;
    }

    template <typename Predicate>
    std::size_t partitionPoint(Predicate isBefore) const
    {
        std::size_t low = 0;
        std::size_t high = size();
        while (low < high) {
            const std::size_t middle = low + (high - low) / 2;
            if (isBefore((*this)[middle]))
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }

    std::vector<std::shared_ptr<Block>> m_blocks;
    std::size_t m_size = 0;
};

} // namespace lockstep
