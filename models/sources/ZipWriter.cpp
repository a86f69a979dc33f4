#include "models/sources/ZipWriter.h"

#include <QIODevice>
#include <archive.h>
#include <archive_entry.h>

#include <ctime>
#include <vector>

namespace lockstep {
namespace {

la_ssize_t writeToDevice(archive*, void* device, const void* bytes, size_t count)
{
    return static_cast<QIODevice*>(device)->write(static_cast<const char*>(bytes), static_cast<qint64>(count));
}

} // namespace

ZipWriter::ZipWriter(QIODevice& device)
    : m_archive(archive_write_new(), archive_write_free)
    , m_isGood(archive_write_set_format_zip(m_archive.get()) == ARCHIVE_OK
               && archive_write_set_bytes_in_last_block(m_archive.get(), 1) == ARCHIVE_OK
               && archive_write_open(m_archive.get(), &device, nullptr, writeToDevice, nullptr) == ARCHIVE_OK)
{
}

ZipWriter::~ZipWriter() = default;

bool ZipWriter::add(const std::string& name, ByteStream& content)
{
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_filetype(entry.get(), AE_IFREG);
    archive_entry_set_perm(entry.get(), 0644);
    archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
    m_isGood = m_isGood && archive_write_header(m_archive.get(), entry.get()) >= ARCHIVE_WARN;

    std::vector<char> buffer(std::size_t(1) << 18);
    for (std::size_t count = 0; m_isGood && (count = content.read(buffer)) > 0;)
        m_isGood = archive_write_data(m_archive.get(), buffer.data(), count) == static_cast<la_ssize_t>(count);
    return m_isGood;
}

bool ZipWriter::finish()
{
    return m_isGood && archive_write_close(m_archive.get()) == ARCHIVE_OK;
}

} // namespace lockstep
