#pragma once

#include "models/sources/ByteStream.h"

#include <cstdint>
#include <memory>

namespace lockstep {

/// The next `count` bytes of a stream, however many more it has or gets.
class FileSlice final : public ByteStream {
public:
    FileSlice(std::shared_ptr<ByteStream> input, std::uint64_t count)
        : m_input(std::move(input))
        , m_left(count)
    {
    }

    std::size_t read(std::span<char> buffer) override
    {
        const std::size_t count =
            m_left == 0 ? 0 : m_input->read(buffer.first(std::min<std::uint64_t>(buffer.size(), m_left)));
        m_left -= count;
        return count;
    }

private:
    std::shared_ptr<ByteStream> m_input;
    std::uint64_t m_left;
};

} // namespace lockstep
