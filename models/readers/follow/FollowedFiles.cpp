#include "models/readers/follow/FollowedFiles.h"

#include "models/readers/follow/GrowingReader.h"
#include "models/readers/formats/events/EventReader.h"
#include "models/readers/formats/json/JsonReader.h"
#include "models/sources/Encoding.h"
#include "models/sources/FileSlice.h"
#include "models/sources/Files.h"

#include <utility>

namespace lockstep {
namespace {

using namespace std::chrono_literals;

/// A file that has been still for longer is taken to be whole, and what its reader knew is not kept.
constexpr auto Lately = 10min;
constexpr std::size_t EdgeBytes = 4096;

std::string bytesAt(SeekableStream& file, std::uint64_t begin, std::uint64_t end)
{
    std::string bytes(end - begin, 0);
    const auto offset = static_cast<std::int64_t>(begin);
    bytes.resize(file.seek(offset, std::ios::beg) == offset ? readFully(file, bytes) : 0);
    return bytes;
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

enum class Form { Lines, LinesAfterHole, Json, Events, Other };

Form formOf(std::string_view head)
{
    if (looksLikeEvents(head))
        return Form::Events;
    if (startsWithHole(head))
        return Form::LinesAfterHole;
    // In UTF-16 a line break is not one byte.
    const bool isWide = head.substr(0, 4).find_first_of(std::string_view("\0\xFF", 2)) != std::string_view::npos;
    if (isWide || !looksLikeText(head))
        return Form::Other;
    return looksLikeJson(head) ? Form::Json : Form::Lines;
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
    std::vector<Found> read(const FileRequest& request, bool& wasRewritten)
    {
        const std::scoped_lock lock(m_mutex);
        const Source& now = request.source;
        if (m_source && m_source->size == now.size && m_source->modified == now.modified
            && m_isNamed == request.isNamed)
            return m_found;
        const bool isLive = m_source || std::filesystem::file_time_type::clock::now() - now.modified < Lately;
        try {
            const auto budget = std::make_shared<ReadBudget>(now.size, request.stop, request.onBytesRead);
            update(request, openFile(now, budget), isLive, wasRewritten);
        } catch (const std::exception&) {
            // This words the trouble, if it lasts.
            m_reader.reset();
            m_found = readFile(request);
        }
        m_source = request.stop.stop_requested() ? std::nullopt : std::optional(now);
        m_isNamed = request.isNamed;
        if (!m_source)
            m_reader.reset();
        return m_found;
    }

private:
    void update(FileRequest request, const std::shared_ptr<SeekableStream>& file, bool isLive, bool& wasRewritten)
    {
        const std::uint64_t size = request.source.size;
        const bool holdsOldBytes = m_source && size >= m_end && edgesOf(*file, m_end) == m_edges;
        // A JSON document is written anew as a matter of course.
        const bool isAppendedTo =
            m_form == Form::Json ? request.source.path.extension() == ".jsonl" : m_form != Form::Other;
        wasRewritten = m_source && !holdsOldBytes && isAppendedTo
                       && std::ranges::any_of(m_found, [](const Found& found) { return !found.runs.empty(); });
        if (holdsOldBytes && size > m_source->size && m_reader && readMore(request, file))
            return;

        m_reader.reset();
        m_form = formOf(bytesAt(*file, 0, std::min<std::uint64_t>(size, TextSampleBytes)));
        m_end = isLive ? readableEnd(*file, 0, size) : size;
        // A JSON document often has no line break at its end.
        const bool endsDocument =
            m_form == Form::Json && size > m_end
            && bytesBefore(*file, size).find_last_of("}]") + 1 == std::min<std::uint64_t>(size, EdgeBytes);
        m_end = endsDocument ? size : m_end;
        m_edges = edgesOf(*file, m_end);
        if (m_form != Form::Other)
            request.mostBytes = m_end;
        // What a file is shows only in its first bytes, so until they are all there it is read anew.
        if (isLive && m_form != Form::Other && m_form != Form::LinesAfterHole && m_end >= TextSampleBytes
            && !endsDocument)
            request.growing = &m_reader;
        m_found = readFile(request);
    }

    bool readMore(const FileRequest& request, const std::shared_ptr<SeekableStream>& file)
    {
        const std::uint64_t begin = std::exchange(m_end, readableEnd(*file, m_end, request.source.size));
        m_edges = edgesOf(*file, m_end);
        const auto offset = static_cast<std::int64_t>(begin);
        if (m_found.size() != 1 || file->seek(offset, std::ios::beg) != offset)
            return false;
        m_found.front().source = request.source;
        return begin == m_end
               || m_reader->readMore(m_found.front(), std::make_shared<FileSlice>(file, m_end - begin), request.stop);
    }

    std::uint64_t readableEnd(SeekableStream& file, std::uint64_t from, std::uint64_t size) const
    {
        return m_form == Form::Events || m_form == Form::Other ? size : endOfWholeLines(file, from, size);
    }

    std::mutex m_mutex;
    std::optional<Source> m_source; ///< as it was when last read
    bool m_isNamed = false;
    Form m_form = Form::Other;
    std::uint64_t m_end = 0; ///< of what was read
    std::string m_edges;
    std::unique_ptr<GrowingReader> m_reader;
    std::vector<Found> m_found;
};

FollowedFiles::FollowedFiles() = default;
FollowedFiles::~FollowedFiles() = default;

std::vector<Found> FollowedFiles::read(const FileRequest& request)
{
    std::unique_lock lock(m_mutex);
    m_files.insert(m_earlierFiles.extract(request.source.path));
    std::shared_ptr<File>& slot = m_files[request.source.path];
    const auto file = slot = slot ? slot : std::make_shared<File>();
    lock.unlock();

    bool wasRewritten = false;
    std::vector<Found> found = file->read(request, wasRewritten);
    lock.lock();
    if (wasRewritten)
        m_rewritten.push_back(request.source);
    return found;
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
