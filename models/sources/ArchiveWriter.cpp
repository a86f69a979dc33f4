#include "models/sources/ArchiveWriter.h"

#include "models/sources/Utf8Locale.h"

#include <QIODevice>
#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <ctime>
#include <vector>

namespace lockstep {
namespace {

la_ssize_t writeToDevice(archive*, void* device, const void* bytes, size_t count)
{
    return static_cast<QIODevice*>(device)->write(static_cast<const char*>(bytes), static_cast<qint64>(count));
}

bool choose(archive* handle, Packing packing)
{
    // In the order of Packing.
    constexpr std::array Names{"zip", "7zip", "paxr", "gzip", "bzip2", "xz", "zstd"};
    const char* name = Names.at(static_cast<std::size_t>(packing));
    if (!isCompression(packing))
        return archive_write_set_format_by_name(handle, name) == ARCHIVE_OK;
    return archive_write_set_format_raw(handle) == ARCHIVE_OK
           && archive_write_add_filter_by_name(handle, name) == ARCHIVE_OK;
}

} // namespace

ArchiveWriter::ArchiveWriter(QIODevice& device, Packing packing)
    : m_archive(archive_write_new(), archive_write_free)
    , m_packing(packing)
    , m_isGood(choose(m_archive.get(), packing)
               && archive_write_set_bytes_in_last_block(m_archive.get(), 1) == ARCHIVE_OK
               && archive_write_open(m_archive.get(), &device, nullptr, writeToDevice, nullptr) == ARCHIVE_OK)
{
}

bool ArchiveWriter::add(const std::string& name, ByteStream& content, std::optional<std::int64_t> size)
{
    // A zip takes a name's bytes as they are.
    std::optional<Utf8Locale> locale;
    if (m_packing != Packing::Zip)
        locale.emplace();
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_filetype(entry.get(), AE_IFREG);
    archive_entry_set_perm(entry.get(), 0644);
    archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
    if (size)
        archive_entry_set_size(entry.get(), *size);
    m_isGood = m_isGood && archive_write_header(m_archive.get(), entry.get()) >= ARCHIVE_WARN;

    std::vector<char> buffer(std::size_t(1) << 18);
    for (std::size_t count = 0; m_isGood && (count = content.read(buffer)) > 0;)
        m_isGood = archive_write_data(m_archive.get(), buffer.data(), count) == static_cast<la_ssize_t>(count);
    return m_isGood;
}

bool ArchiveWriter::finish()
{
    return m_isGood && archive_write_close(m_archive.get()) == ARCHIVE_OK;
}

} // namespace lockstep
