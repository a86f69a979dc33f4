#include "models/sources/Archive.h"

#include "models/sources/Encoding.h"
#include "models/sources/GzipStream.h"
#include "models/sources/Limits.h"
#include "models/sources/Utf8Locale.h"

#include <archive.h>
#include <archive_entry.h>
#include <re2/re2.h>

#include <cstdio>

namespace lockstep {
namespace {

using namespace std::string_view_literals;

bool isCompressed(std::string_view head)
{
    const auto packing = Archive::packingOf(head);
    return packing && isCompression(*packing);
}

std::string nameOf(archive_entry* entry)
{
    const char* raw = archive_entry_pathname(entry);
    std::string name = asUtf8(raw ? raw : "?");
    std::ranges::replace(name, '\\', '/');
    while (name.starts_with("./") || name.starts_with('/'))
        name.erase(0, name.find('/') + 1);
    return name;
}

} // namespace

struct Archive::Callbacks {
    static la_ssize_t read(::archive* /*handle*/, void* data, const void** block)
    {
        auto& self = *static_cast<Archive*>(data);
        *block = self.m_buffer.data();
        try {
            return static_cast<la_ssize_t>(self.m_input->read(self.m_buffer));
        } catch (...) {
            self.m_inputError = std::current_exception();
            return ARCHIVE_FATAL;
        }
    }

    static la_int64_t seek(::archive* /*handle*/, void* data, la_int64_t offset, int whence)
    {
        const auto from = whence == SEEK_SET ? std::ios::beg : whence == SEEK_CUR ? std::ios::cur : std::ios::end;
        const std::int64_t reached = static_cast<Archive*>(data)->m_seekable->seek(offset, from);
        return reached < 0 ? ARCHIVE_FATAL : reached;
    }

    // Never past the end, so that an archive that was cut short still shows as such.
    static la_int64_t skip(::archive* /*handle*/, void* data, la_int64_t wanted)
    {
        SeekableStream& input = *static_cast<Archive*>(data)->m_seekable;
        const std::int64_t here = input.seek(0, std::ios::cur);
        const std::int64_t left = input.seek(0, std::ios::end) - here;
        return input.seek(here + std::min<std::int64_t>(wanted, left), std::ios::beg) - here;
    }
};

std::optional<Packing> Archive::packingOf(std::string_view head)
{
    if (head.starts_with("PK\3\4") || head.starts_with("PK\5\6"))
        return Packing::Zip;
    if (head.starts_with("7z\xBC\xAF\x27\x1C"))
        return Packing::SevenZip;
    if (head.starts_with("\x1F\x8B\x08"))
        return Packing::Gzip;
    if (head.starts_with("BZh") && head.size() >= 10 && head.substr(4, 6) == "1AY&SY")
        return Packing::Bzip2;
    if (head.starts_with("\3757zXZ\0"sv))
        return Packing::Xz;
    // pzstd begins with a frame that is to be skipped.
    if (head.starts_with("\x28\xB5\x2F\xFD") || head.starts_with("\x50\x2A\x4D\x18"))
        return Packing::Zstd;
    if (head.size() >= HeadBytes && head.substr(257, 5) == "ustar" && head[99] == 0)
        return Packing::Tar;
    return std::nullopt;
}

bool Archive::isArchive(std::string_view head)
{
    const auto packing = packingOf(head);
    return packing && !isCompression(*packing);
}

std::shared_ptr<PeekStream> Archive::decompressed(std::shared_ptr<ByteStream> bytes,
                                                  const std::shared_ptr<ReadBudget>& budget)
{
    auto input = std::make_shared<PeekStream>(std::move(bytes));
    if (packingOf(input->peek(HeadBytes)) == Packing::Gzip)
        input = std::make_shared<PeekStream>(gunzipped(std::move(input), budget));
    if (!isCompressed(input->peek(HeadBytes)))
        return input;
    auto contents = std::make_shared<Archive>(input, budget);
    if (!contents->next())
        return std::make_shared<PeekStream>(std::make_shared<MemoryStream>(""));
    return std::make_shared<PeekStream>(std::move(contents));
}

Archive::Archive(const std::shared_ptr<PeekStream>& input, std::shared_ptr<ReadBudget> budget)
    : m_input(input)
    , m_budget(std::move(budget))
    , m_archive(archive_read_new(), archive_read_free)
{
    ::archive* const handle = m_archive.get();
    const std::string head(input->peek(HeadBytes));
    if (isCompressed(head)) {
        archive_read_support_filter_gzip(handle);
        archive_read_support_filter_bzip2(handle);
        archive_read_support_filter_xz(handle);
        archive_read_support_filter_zstd(handle);
        archive_read_support_format_raw(handle);
        archive_read_support_format_empty(handle);
    } else {
        archive_read_support_format_zip(handle);
        archive_read_support_format_7zip(handle);
        archive_read_support_format_tar(handle);
        m_seekable = input->rewound();
        // The others have their index at their end.
        if (!m_seekable && packingOf(head) != Packing::Tar)
            m_seekable = std::make_shared<SeekableStream>(readAll(*input, limit::BufferedArchiveBytes), nullptr);
    }
    if (m_seekable) {
        m_input = m_seekable;
        archive_read_set_seek_callback(handle, Callbacks::seek);
        archive_read_set_skip_callback(handle, Callbacks::skip);
    }
    open();
}

Archive::Archive(const std::shared_ptr<SeekableStream>& zip, std::int64_t offset, std::shared_ptr<ReadBudget> budget)
    : m_input(zip)
    , m_budget(std::move(budget))
    , m_archive(archive_read_new(), archive_read_free)
{
    zip->seek(offset, std::ios::beg);
    archive_read_support_format_zip_streamable(m_archive.get());
    open();
}

std::int64_t Archive::memberOffset() const
{
    return archive_read_header_position(m_archive.get());
}

void Archive::open()
{
    ::archive* const handle = m_archive.get();
    archive_read_set_read_callback(handle, Callbacks::read);
    archive_read_set_callback_data(handle, this);
    if (archive_read_open1(handle) < ARCHIVE_WARN)
        fail();
}

std::optional<Archive::Member> Archive::next()
{
    [[maybe_unused]] const Utf8Locale locale;
    while (true) {
        archive_entry* entry = nullptr;
        m_isEncrypted = false;
        const int status = archive_read_next_header(m_archive.get(), &entry);
        if (status == ARCHIVE_EOF && !m_inputError) {
            // The checksum of a compressed tar lies behind its last file.
            const bool isTar = (archive_format(m_archive.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_TAR;
            while (isTar && !m_seekable && m_input->read(m_buffer) > 0) {}
            return std::nullopt;
        }
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
            fail();
        m_budget->noteEntry();
        m_isEncrypted = archive_entry_is_encrypted(entry) != 0;
        Member member{nameOf(entry), archive_entry_filetype(entry) == AE_IFREG && !archive_entry_hardlink(entry)};
        if (archive_entry_filetype(entry) != AE_IFDIR && !member.name.ends_with('/'))
            return member;
    }
}

std::size_t Archive::read(std::span<char> buffer)
{
    // libarchive drops the whole of a read that fails, so small reads save more of a damaged file.
    const la_ssize_t count =
        archive_read_data(m_archive.get(), buffer.data(), std::min(buffer.size(), m_buffer.size()));
    if (count < 0)
        fail();
    m_budget->noteUnpacked(static_cast<std::size_t>(count));
    return static_cast<std::size_t>(count);
}

void Archive::fail()
{
    if (m_inputError)
        std::rethrow_exception(m_inputError);
    if (m_isEncrypted || archive_read_has_encrypted_entries(m_archive.get()) > 0)
        throw ReadError(Message("unreadable/encrypted"));
    const char* words = archive_error_string(m_archive.get());
    const std::string cause = words ? words : "?";
    // libarchive has no codes for these. Deflate64 and the long windows of zstd are sound, but beyond it.
    static const RE2 beyondUs("(?i)unsupported|not supported|unknown codec|too much memory");
    if (RE2::PartialMatch(cause, beyondUs))
        throw ReadError(Message("unreadable/compression").with("cause", cause));
    Message message = Message("unreadable/archive").with("cause", cause);
    // A wrong checksum doesn't say where the damage is, so nothing that was read can be kept.
    if (cause.find("CRC") != std::string::npos)
        throw ReadRefused(std::move(message));
    throw ReadError(std::move(message));
}

} // namespace lockstep
