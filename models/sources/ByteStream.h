#pragma once

#include "models/run/Message.h"

#include <algorithm>
#include <span>
#include <stdexcept>
#include <string>

namespace lockstep {

/// Input that can't be read any further. The loader turns it into a skipped entry that names the file.
class ReadError : public std::runtime_error {
public:
    explicit ReadError(Message message)
        : std::runtime_error(message.id())
        , m_message(std::move(message))
    {
    }
    const Message& message() const { return m_message; }

private:
    Message m_message;
};

/// Bytes that are read once, front to back.
class ByteStream {
public:
    virtual ~ByteStream() = default;
    /// Fills some of the buffer and returns how much; 0 only at the end. Throws ReadError.
    virtual std::size_t read(std::span<char> buffer) = 0;
};

class MemoryStream final : public ByteStream {
public:
    explicit MemoryStream(std::string bytes, std::size_t largestRead = std::string::npos)
        : m_bytes(std::move(bytes))
        , m_largestRead(largestRead)
    {
    }

    std::size_t read(std::span<char> buffer) override
    {
        const std::size_t count = m_bytes.copy(buffer.data(), std::min(buffer.size(), m_largestRead), m_offset);
        m_offset += count;
        return count;
    }

private:
    std::string m_bytes;
    std::size_t m_largestRead;
    std::size_t m_offset = 0;
};

} // namespace lockstep
