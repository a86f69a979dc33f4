#pragma once

#include "models/sources/Streams.h"

struct z_stream_s;

namespace lockstep {

/// Undoes gzip, and verifies its checksum, which libarchive doesn't.
class GzipStream final : public ByteStream {
public:
    GzipStream(std::shared_ptr<ByteStream> input, std::shared_ptr<ReadBudget> budget);

    /// Throws ReadError where the file is cut short, and ReadRefused where what was read before may be wrong too.
    std::size_t read(std::span<char> buffer) override;

private:
    bool hasInput();

    std::shared_ptr<ByteStream> m_input;
    std::shared_ptr<ReadBudget> m_budget;
    std::vector<char> m_packed;
    std::shared_ptr<z_stream_s> m_zlib;
    int m_status = 0; ///< zlib's last
};

} // namespace lockstep
