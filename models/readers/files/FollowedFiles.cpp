#include "models/readers/files/FollowedFiles.h"

#include "models/sources/Archive.h"
#include "models/sources/Encoding.h"
#include "models/sources/Files.h"
#include "models/sources/Streams.h"

#include <utility>

namespace lockstep {
namespace {

using namespace std::chrono_literals;
using Growth = FormatReader::Growth;

/// A file that has been still for longer is taken to be whole, and what its reader knew is not kept.
constexpr auto Lately = 10min;
constexpr std::size_t EdgeBytes = 4096;

std::string bytesAt(SeekableStream& file, std::uint64_t begin, std::uint64_t end)
{
    const auto offset = static_cast<std::int64_t>(begin);
    return file.seek(offset, std::ios::beg) == offset ? readUpTo(file, end - begin) : "";
}

std::string bytesBefore(SeekableStream& file, std::uint64_t end)
{
    return bytesAt(file, end - std::min<std::uint64_t>(end, EdgeBytes), end);
}

/// The first and the last bytes up to `end`. While they stay the same, the file is taken only to have grown.
std::string edgesOf(SeekableStream& file, std::uint64_t end)
{
    return bytesAt(file, 0, std::min<std::uint64_t>(end, EdgeBytes)) + bytesBefore(file, end);
}

std::shared_ptr<ByteStream> sliceOf(const std::shared_ptr<SeekableStream>& file, std::uint64_t begin, std::uint64_t end)
{
    const auto offset = static_cast<std::int64_t>(begin);
    return std::make_shared<FileSlice>(file, file->seek(offset, std::ios::beg) == offset ? end - begin : 0);
}

Growth growthOf(const FileRequest& request, const std::shared_ptr<SeekableStream>& file)
{
    const auto bytes = std::make_shared<PeekStream>(sliceOf(file, 0, request.source.size));
    return FormatReader(OpenFile(request.source, bytes, nullptr, request.options)).growth();
}

/// Where the last whole line ends, and no earlier than `from`.
std::uint64_t endOfWholeLines(SeekableStream& file, std::uint64_t from, std::uint64_t size)
{
    for (std::uint64_t end = size; end > from;) {
        const std::uint64_t begin = end - std::min<std::uint64_t>(end - from, EdgeBytes);
        if (const std::size_t last = bytesAt(file, begin, end).find_last_of("\n\r"); last != std::string::npos)
            return begin + last + 1;
        end = begin;
    }
    return from;
}

} // namespace

class FollowedFiles::File {
public:
    /// Sets `wasRewritten` if lines that were read before are gone.
    std::vector<FileContents> read(const FileRequest& request, bool& wasRewritten)
    {
        const std::scoped_lock lock(m_mutex);
        const Source& now = request.source;
        if (m_source && stampOf(*m_source) == stampOf(now) && m_isNamed == request.options.isNamed)
            return m_contents;
        const bool isLive = m_source || std::filesystem::file_time_type::clock::now() - now.modified < Lately;
        try {
            const auto budget = std::make_shared<ReadBudget>(now.size, request.options.stop, request.onBytesRead);
            update(request, openFile(now, budget), isLive, wasRewritten);
        } catch (const std::exception&) {
            // If the fault lasts, reading the file anew reports it.
            m_reader.reset();
            m_contents = FileReader(request).read();
        }
        m_source = request.options.stop.stop_requested() ? std::nullopt : std::optional(now);
        m_isNamed = request.options.isNamed;
        if (!m_source)
            m_reader.reset();
        return m_contents;
    }

private:
    void update(FileRequest request, const std::shared_ptr<SeekableStream>& file, bool isLive, bool& wasRewritten)
    {
        const std::uint64_t size = request.source.size;
        const bool holdsOldBytes = m_source && size >= m_end && edgesOf(*file, m_end) == m_edges;
        // A JSON document is written anew as a matter of course.
        const bool isAppendedTo =
            m_growth == Growth::Json ? request.source.path.extension() == ".jsonl" : m_growth != Growth::Rewritten;
        wasRewritten =
            m_source && !holdsOldBytes && isAppendedTo && std::ranges::any_of(m_contents, &Contents::has<Run>);
        if (holdsOldBytes && size > m_source->size && m_reader && readMore(request, file))
            return;

        m_reader.reset();
        const bool isPacked = Archive::packingOf(bytesAt(*file, 0, Archive::HeadBytes)).has_value();
        m_end = isLive && !isPacked ? endOfWholeLines(*file, 0, size) : size;
        // Only the format can tell whether what follows the last line break is unfinished.
        const Growth growth = m_end < size ? growthOf(request, file) : Growth::Lines;
        // A JSON document often has no line break at its end.
        const bool endsDocument =
            growth == Growth::Json
            && bytesBefore(*file, size).find_last_of("}]") + 1 == std::min<std::uint64_t>(size, EdgeBytes);
        if (endsDocument || growth == Growth::Records || growth == Growth::Rewritten)
            m_end = size;
        m_edges = edgesOf(*file, m_end);
        // What a file is shows only in its first bytes, so until they are all there it is read anew.
        request.options.mayGrow =
            isLive && !isPacked && growth != Growth::Rewritten && m_end >= TextSampleBytes && !endsDocument;

        FileReader whole(request);
        // Either is at the file's start now. A zip is read by seeking, which a slice can't do.
        const auto slice = sliceOf(file, 0, m_end);
        m_contents = whole.read(isPacked ? file : slice);
        m_reader = whole.takeReader();
        m_growth = m_reader && !isPacked ? m_reader->growth() : Growth::Rewritten;
        if (m_reader && !m_reader->canContinue())
            m_reader.reset();
    }

    bool readMore(const FileRequest& request, const std::shared_ptr<SeekableStream>& file)
    {
        const std::uint64_t size = request.source.size;
        const std::uint64_t begin =
            std::exchange(m_end, m_growth == Growth::Records ? size : endOfWholeLines(*file, m_end, size));
        m_edges = edgesOf(*file, m_end);
        m_contents.front().source = request.source;
        if (begin < m_end)
            m_contents.front() = m_reader->readMore(request.source, sliceOf(file, begin, m_end), request.options.stop);
        return m_reader->canContinue();
    }

    std::mutex m_mutex;
    std::optional<Source> m_source; ///< as it was when last read
    bool m_isNamed = false;
    Growth m_growth = Growth::Rewritten;
    std::uint64_t m_end = 0; ///< of what was read
    std::string m_edges;
    std::unique_ptr<FormatReader> m_reader;
    std::vector<FileContents> m_contents;
};

std::vector<FileContents> FollowedFiles::read(const FileRequest& request)
{
    std::unique_lock lock(m_mutex);
    m_files.insert(m_earlierFiles.extract(request.source.path));
    std::shared_ptr<File>& slot = m_files[request.source.path];
    const auto file = slot = slot ? slot : std::make_shared<File>();
    lock.unlock();

    bool wasRewritten = false;
    std::vector<FileContents> contents = file->read(request, wasRewritten);
    lock.lock();
    if (wasRewritten)
        m_rewritten.push_back(request.source);
    return contents;
}

void FollowedFiles::forgetUnread()
{
    const std::scoped_lock lock(m_mutex);
    m_earlierFiles = std::exchange(m_files, {});
}

std::vector<Source> FollowedFiles::takeRewritten()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_rewritten, {});
}

} // namespace lockstep
