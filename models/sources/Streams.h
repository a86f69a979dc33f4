#pragma once

#include "models/sources/ByteStream.h"
#include "models/sources/ReadBudget.h"

#include <cstdint>
#include <exception>
#include <ios>
#include <memory>
#include <optional>
#include <string_view>

namespace lockstep {

/// A file, or bytes in memory.
class SeekableStream final : public ByteStream {
public:
    SeekableStream(std::unique_ptr<std::streambuf> bytes, std::shared_ptr<ReadBudget> budget);
    SeekableStream(std::string bytes, std::shared_ptr<ReadBudget> budget);

    std::size_t read(std::span<char> buffer) override;
    /// The new offset, or -1.
    std::int64_t seek(std::int64_t offset, std::ios::seekdir from);

private:
    std::unique_ptr<std::streambuf> m_bytes;
    std::shared_ptr<ReadBudget> m_budget; ///< may be null
};

/// A stream whose beginning can be looked at before it is read.
class PeekStream final : public ByteStream {
public:
    explicit PeekStream(std::shared_ptr<ByteStream> input);

    /// The first `count` bytes, or all if there are fewer. Valid until the next call, and only before read().
    std::string_view peek(std::size_t count);
    std::size_t read(std::span<char> buffer) override;
    /// The stream underneath, back at its start, or null if it can't seek. It takes the place of this one.
    std::shared_ptr<SeekableStream> rewound();

private:
    std::shared_ptr<ByteStream> m_input;
    std::string m_head;
    std::size_t m_served = 0;
    bool m_ended = false;
    std::exception_ptr m_errorAfterHead;
};

/// Ends where its input turns out to be damaged, so that what came before can be kept.
class SalvageStream final : public ByteStream {
public:
    explicit SalvageStream(std::shared_ptr<ByteStream> input);

    std::size_t read(std::span<char> buffer) override;
    const std::optional<Message>& damage() const { return m_damage; }

private:
    std::shared_ptr<ByteStream> m_input;
    std::optional<Message> m_damage;
};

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

/// Reads until the buffer is full or the stream ends, and returns how much it got.
std::size_t readFully(ByteStream& stream, std::span<char> buffer);
/// The same onto the end of `bytes`.
std::size_t appendUpTo(ByteStream& stream, std::string& bytes, std::size_t count);
std::string readUpTo(ByteStream& stream, std::size_t count);
/// `bytes` and then the rest of the stream. Throws ReadRefused if that is more than `mostBytes`.
std::string readAll(ByteStream& stream, std::uint64_t mostBytes, std::string bytes = {});

} // namespace lockstep
