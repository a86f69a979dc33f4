#include "models/readers/formats/wandb/WandbBlocks.h"

#include "models/sources/Limits.h"
#include "models/sources/Streams.h"

#include <QtEndian>
#include <isa-l/crc.h>

namespace lockstep {
namespace {

constexpr std::size_t BlockBytes = 1 << 15;
constexpr std::size_t FileHeaderBytes = WandbMagic.size() + 1;
// A chunk is a checksum of its type and data, the data's length, its type, and the data.
constexpr std::size_t LengthAt = 4;
constexpr std::size_t TypeAt = 6;
constexpr std::size_t ChunkHeaderBytes = 7;
enum ChunkType : char { Whole = 1, First, Middle, Last };

std::uint32_t chunkChecksum(std::string_view chunk)
{
    chunk.remove_prefix(TypeAt);
    return crc32_gzip_refl(0, reinterpret_cast<const unsigned char*>(chunk.data()), chunk.size());
}

class ChunkJoiner {
public:
    explicit ChunkJoiner(const std::function<bool(std::string_view)>& take)
        : m_take(take)
    {
    }

    void readBlock(std::string_view block, std::uint64_t offset)
    {
        const bool isShort = block.size() < BlockBytes;
        std::size_t at = offset == 0 ? FileHeaderBytes : 0;
        // Zeros are padding.
        while (block.find_first_not_of('\0', at) != std::string_view::npos) {
            const std::string_view rest = block.substr(at);
            const std::size_t size =
                ChunkHeaderBytes
                + (rest.size() < ChunkHeaderBytes ? 0 : qFromLittleEndian<std::uint16_t>(&rest[LengthAt]));
            if (size > rest.size() && isShort && at + size <= BlockBytes) {
                m_faults.isCutOff = true;
                return;
            }
            const std::string_view chunk = rest.substr(0, size);
            if (size > rest.size() || qFromLittleEndian<std::uint32_t>(&chunk[0]) != chunkChecksum(chunk))
                return noteDamage(offset + at);
            join(chunk[TypeAt], chunk.substr(ChunkHeaderBytes), offset + at);
            at += size;
        }
    }

    WandbFaults faults() const { return {m_faults.firstDamage, m_faults.isCutOff || m_record.has_value()}; }

private:
    void join(char type, std::string_view data, std::uint64_t offset)
    {
        if (type == Whole || type == First) {
            if (m_record)
                noteDamage(offset);
            m_record.emplace();
        } else if (!m_record || (type != Middle && type != Last) || m_record->size() > limit::DocumentBytes) {
            return noteDamage(offset);
        }
        m_record->append(data);
        if (type == First || type == Middle)
            return;
        if (!m_take(*m_record))
            noteDamage(offset);
        m_record.reset();
    }

    void noteDamage(std::uint64_t offset)
    {
        m_faults.firstDamage = m_faults.firstDamage.value_or(offset);
        m_record.reset();
    }

    const std::function<bool(std::string_view)>& m_take;
    std::optional<std::string> m_record; ///< while its last chunk has not come
    WandbFaults m_faults;
};

void padBlock(std::string& file)
{
    file.resize((file.size() + BlockBytes - 1) / BlockBytes * BlockBytes);
}

void appendRecord(std::string& file, std::string_view record)
{
    for (bool isFirst = true; isFirst || !record.empty(); isFirst = false) {
        if (BlockBytes - file.size() % BlockBytes < ChunkHeaderBytes)
            padBlock(file);
        const std::string_view data = record.substr(0, BlockBytes - file.size() % BlockBytes - ChunkHeaderBytes);
        record.remove_prefix(data.size());
        std::string chunk(TypeAt, '\0');
        chunk.append(1, isFirst ? (record.empty() ? Whole : First) : (record.empty() ? Last : Middle)).append(data);
        qToLittleEndian(static_cast<std::uint16_t>(data.size()), &chunk[LengthAt]);
        qToLittleEndian(chunkChecksum(chunk), chunk.data());
        file += chunk;
    }
}

} // namespace

WandbFaults readWandbRecords(ByteStream& bytes, const std::function<bool(std::string_view)>& take)
{
    ChunkJoiner joiner(take);
    std::string block(BlockBytes, '\0');
    for (std::uint64_t offset = 0; block.size() == BlockBytes; offset += BlockBytes) {
        block.resize(readFully(bytes, block));
        joiner.readBlock(block, offset);
    }
    return joiner.faults();
}

std::string wandbFileOf(std::span<const std::string> records, const WandbFaults& faults)
{
    std::string file = std::string(WandbMagic) + '\0';
    for (const std::string& record : records)
        appendRecord(file, record);
    // No protobuf message is this one byte.
    if (faults.firstDamage)
        appendRecord(file, "\xFF");
    if (faults.isCutOff) {
        appendRecord(file, "cut");
        file.pop_back();
    }
    return file;
}

} // namespace lockstep
