#pragma once

#include "models/sources/ReadBudget.h"

#include <QTemporaryFile>

namespace lockstep {

/// Bytes that are written to a temporary file, and then read. Its methods throw ReadError.
class StagedBytes final : public ByteStream {
public:
    StagedBytes();

    QIODevice& device() { return m_file; }
    /// Goes back to the start, and returns the size.
    std::int64_t rewind();
    std::size_t read(std::span<char> buffer) override;

private:
    QTemporaryFile m_file;
};

/// For a device that refused bytes.
ReadRefused writeError(const QIODevice& device);

} // namespace lockstep
