#include "models/readers/files/FileReader.h"

#include "models/readers/formats/FileNames.h"
#include "models/sources/Archive.h"
#include "models/sources/Files.h"
#include "models/sources/Limits.h"

namespace lockstep {
namespace {

bool hidesRun(std::string_view path, PeekStream& bytes)
{
    constexpr std::size_t GlanceBytes = 64;
    // A notebook's pictures may come before its steps.
    constexpr std::size_t SearchedBytes = 16 * limit::Mebibyte;
    if (!isMarkedUp(path, bytes.peek(GlanceBytes)))
        return false;
    const bool isLong = bytes.peek(TextSampleBytes).size() >= TextSampleBytes;
    return quotesRun(std::string(bytes.peek(isLong ? SearchedBytes : TextSampleBytes)));
}

} // namespace

FileReader::FileReader(FileRequest request)
    : m_request(std::move(request))
    , m_budget(std::make_shared<ReadBudget>(m_request.source.size, m_request.options.stop, m_request.onBytesRead))
{
}

std::vector<FileContents> FileReader::read(const std::shared_ptr<ByteStream>& bytes)
{
    visit(m_request.source, bytes);
    std::ranges::stable_sort(m_files, naturalLess, &FileContents::path);
    return std::move(m_files);
}

void FileReader::visit(const Source& source, std::shared_ptr<ByteStream> bytes)
{
    try {
        readContents(source, std::move(bytes));
    } catch (const ReadError& error) {
        skip(source, {Skip::Unreadable, error.message()}, true);
    } catch (const std::bad_alloc&) {
        skip(source, {Skip::Unreadable, Message("unreadable/memory")}, true);
    } catch (const std::exception& error) {
        skip(source, {Skip::Unreadable, Message("unreadable/system").with("cause", error.what())}, true);
    }
}

void FileReader::readContents(const Source& source, std::shared_ptr<ByteStream> packed)
{
    ReadOptions options = m_request.options;
    options.isNamed = options.isNamed && source.members.empty();
    options.mayGrow = options.mayGrow && source.members.empty();
    FileContents file{{}, source, fullPath(source)};
    const std::string extension = extensionOf(file.path);
    const bool isUnlikely = !options.isNamed && isNeverLog(file.path);
    try {
        if (!isUnlikely || extension != "lockstep") {
            const auto bytes = Archive::decompressed(packed ? std::move(packed) : openFile(source, m_budget), m_budget);
            if (isUnlikely && hidesRun(file.path, *bytes))
                return skip(source, {Skip::Unreadable, Message("unreadable/quoted-run")}, true);
            auto reader = std::make_unique<FormatReader>(OpenFile(source, bytes, m_budget, options));
            if (reader->isArchive())
                return readArchive(source, bytes);
            file = reader->read();
            if (source.members.empty())
                m_reader = std::move(reader);
        }
    } catch (const ReadError&) {
        // Weights that can't be read hide no run.
        if (!isUnlikely)
            throw;
        m_budget->throwIfSpent();
    }
    if (isUnlikely && file.items.empty() && !file.skip.is(Skip::OwnExport, Skip::Profile, Skip::BrokenProfile)) {
        file.skip = {Skip::Other, Message("not-a-log/kind").with("extension", extension)};
        file.settings.clear();
        file.fragment.reset();
        m_reader.reset();
    }
    m_files.push_back(std::move(file));
}

void FileReader::readArchive(const Source& source, const std::shared_ptr<PeekStream>& bytes)
{
    if (source.members.size() == limit::ArchiveDepth)
        throw ReadRefused(Message("limit/archive-depth").with("most", limit::ArchiveDepth));
    const auto archive = std::make_shared<Archive>(bytes, m_budget);
    const std::size_t filesBefore = m_files.size();
    try {
        while (const auto member = archive->next()) {
            // PyTorch saves its checkpoints as zips.
            if (member->name.ends_with("/data.pkl") && m_files.size() == filesBefore)
                return skip(source, {Skip::Binary, Message("not-a-log/binary")});
            if (isClutter(member->name))
                continue;
            Source inner = source;
            inner.members.push_back(member->name);
            if (member->isRegular)
                visit(inner, archive);
            else
                skip(inner, {Skip::Other, Message("not-a-log/special")});
            m_budget->throwIfSpent();
        }
    } catch (const ReadRefused&) {
        m_files.resize(filesBefore);
        throw;
    }
    if (m_files.size() == filesBefore)
        skip(source, {Skip::Other, Message("not-a-log/empty-archive")});
}

void FileReader::skip(const Source& source, SkipReason reason, bool isTrouble)
{
    m_files.push_back({{.skip = std::move(reason)}, source, fullPath(source), isTrouble});
}

} // namespace lockstep
