#include "models/sources/GzipStream.h"

#include <isa-l/igzip_lib.h>

#include <array>

namespace lockstep {
namespace {

class GzipStream final : public ByteStream {
public:
    GzipStream(std::shared_ptr<ByteStream> input, std::shared_ptr<ReadBudget> budget)
        : m_input(std::move(input))
        , m_budget(std::move(budget))
    {
        isal_inflate_init(&m_state);
        m_state.block_state = ISAL_BLOCK_FINISH;
    }

    std::size_t read(std::span<char> buffer) override
    {
        const auto room = static_cast<std::uint32_t>(std::min<std::size_t>(buffer.size(), 1 << 20));
        m_state.next_out = reinterpret_cast<std::uint8_t*>(buffer.data());
        m_state.avail_out = room;
        while (room > 0 && m_state.avail_out == room) {
            if (m_state.block_state == ISAL_BLOCK_FINISH && !startMember())
                return 0;
            const bool isFed = hasInput();
            throwIfDamaged(isal_inflate(&m_state));
            if (!isFed && m_state.avail_out == room && m_state.block_state != ISAL_BLOCK_FINISH)
                throwIfDamaged(ISAL_END_INPUT);
        }
        m_budget->noteUnpacked(room - m_state.avail_out);
        return room - m_state.avail_out;
    }

private:
    bool hasInput()
    {
        if (m_state.avail_in == 0) {
            m_state.avail_in = static_cast<std::uint32_t>(m_input->read(m_packed));
            m_state.next_in = reinterpret_cast<std::uint8_t*>(m_packed.data());
        }
        return m_state.avail_in > 0;
    }

    /// Another gzip may have been appended. Anything else is padding.
    bool startMember()
    {
        constexpr std::uint8_t FirstByteOfGzip = 0x1F;
        if (!hasInput() || *m_state.next_in != FirstByteOfGzip)
            return false;
        isal_inflate_reset(&m_state);
        // isal_inflate() would read the header too, but not one that two reads share.
        isal_gzip_header header{};
        int status = ISAL_END_INPUT;
        while (status == ISAL_END_INPUT && hasInput())
            status = isal_read_gzip_header(&m_state, &header);
        throwIfDamaged(status);
        m_state.crc_flag = ISAL_GZIP_NO_HDR_VER;
        return true;
    }

    static void throwIfDamaged(int status)
    {
        if (status == ISAL_END_INPUT)
            throw ReadError(Message("unreadable/archive").with("cause", "truncated gzip input"));
        if (status != ISAL_DECOMP_OK) {
            const char* cause = status == ISAL_INCORRECT_CHECKSUM ? "incorrect data check" : "invalid gzip data";
            throw ReadRefused(Message("unreadable/archive").with("cause", cause));
        }
    }

    std::shared_ptr<ByteStream> m_input;
    std::shared_ptr<ReadBudget> m_budget;
    std::array<char, 1 << 16> m_packed{};
    inflate_state m_state{};
};

} // namespace

std::shared_ptr<ByteStream> gunzipped(std::shared_ptr<ByteStream> input, std::shared_ptr<ReadBudget> budget)
{
    return std::make_shared<GzipStream>(std::move(input), std::move(budget));
}

} // namespace lockstep
