#include "models/sources/GzipStream.h"

#include <zlib.h>

namespace lockstep {

GzipStream::GzipStream(std::shared_ptr<ByteStream> input, std::shared_ptr<ReadBudget> budget)
    : m_input(std::move(input))
    , m_budget(std::move(budget))
    , m_packed(std::size_t{1} << 16)
    , m_zlib(new z_stream(), [](z_stream* zlib) {
        inflateEnd(zlib);
        delete zlib;
    })
{
    constexpr int GzipHeader = 16;
    if (inflateInit2(m_zlib.get(), MAX_WBITS + GzipHeader) != Z_OK)
        throw std::bad_alloc();
}

bool GzipStream::hasInput()
{
    if (m_zlib->avail_in == 0) {
        m_zlib->avail_in = static_cast<uInt>(m_input->read(m_packed));
        m_zlib->next_in = reinterpret_cast<Bytef*>(m_packed.data());
    }
    return m_zlib->avail_in > 0;
}

std::size_t GzipStream::read(std::span<char> buffer)
{
    constexpr Bytef FirstByteOfGzip = 0x1F;
    const auto room = static_cast<uInt>(std::min<std::size_t>(buffer.size(), 1 << 20));
    m_zlib->next_out = reinterpret_cast<Bytef*>(buffer.data());
    m_zlib->avail_out = room;
    while (room > 0 && m_zlib->avail_out == room) {
        if (m_status == Z_STREAM_END) {
            // Another gzip may have been appended. Anything else is padding.
            if (!hasInput() || *m_zlib->next_in != FirstByteOfGzip)
                return 0;
            inflateReset(m_zlib.get());
        }
        const bool isFed = hasInput();
        m_status = inflate(m_zlib.get(), Z_NO_FLUSH);
        if (m_status == Z_BUF_ERROR && !isFed)
            throw ReadError(Message("unreadable/archive").with("cause", "truncated gzip input"));
        if (m_status != Z_OK && m_status != Z_STREAM_END)
            throw ReadRefused(Message("unreadable/archive").with("cause", m_zlib->msg ? m_zlib->msg : "?"));
    }
    m_budget->noteUnpacked(room - m_zlib->avail_out);
    return room - m_zlib->avail_out;
}

} // namespace lockstep
