#include "models/readers/text/Scan.h"

#include "models/readers/text/ChunkScanner.h"

#include <mutex>
#include <thread>

namespace lockstep {
namespace {

constexpr unsigned MostThreads = 16;
/// Past this many, only launches and endings are kept; past twice as many, nothing.
constexpr std::size_t MostNotes = 300'000;

/// Workers take turns to read a chunk, and scan it at the same time as the others.
class ScanJob {
public:
    ScanJob(ByteStream& stream, const DialectCatalog& catalog, const TextOptions& options, std::stop_token stop)
        : m_reader(stream, options.chunkBytes)
        , m_catalog(catalog)
        , m_source(options.source)
        , m_stop(std::move(stop))
    {
    }

    Scan run()
    {
        ChunkScanner scanner(m_catalog);
        std::string buffer;
        if (scanOne(scanner, buffer) && !m_reader.atEnd()) {
            std::vector<std::jthread> helpers;
            for (unsigned i = 1; i < std::min(std::thread::hardware_concurrency(), MostThreads); ++i) {
                helpers.emplace_back([this] {
                    ChunkScanner ownScanner(m_catalog);
                    std::string ownBuffer;
                    scanRest(ownScanner, ownBuffer);
                });
            }
            scanRest(scanner, buffer);
        }
        if (m_failure)
            std::rethrow_exception(m_failure);

        std::uint32_t line = 1;
        for (ScannedChunk& chunk : m_chunks) {
            chunk.start.line = line;
            chunk.start.source = m_source;
            line += chunk.lineBreaks;
        }
        return {std::move(m_chunks), m_reader.error()};
    }

private:
    void scanRest(ChunkScanner& scanner, std::string& buffer)
    {
        try {
            while (scanOne(scanner, buffer)) {}
        } catch (...) {
            const std::scoped_lock lock(m_reading);
            m_failure = std::current_exception();
        }
    }

    bool scanOne(ChunkScanner& scanner, std::string& buffer)
    {
        std::unique_lock reading(m_reading);
        const auto chunk = m_stop.stop_requested() || m_failure ? std::nullopt : m_reader.next(buffer);
        if (!chunk)
            return false;
        const std::size_t index = m_chunkCount++;
        reading.unlock();

        ScannedChunk scanned = scanner.scan(*chunk);

        const std::scoped_lock storing(m_storing);
        if (m_noteCount > MostNotes) {
            std::erase_if(scanned.notes,
                          [this](const Note& note) { return note.isSetting() || m_noteCount > 2 * MostNotes; });
            scanned.notes.shrink_to_fit();
        }
        m_noteCount += scanned.notes.size();
        m_chunks.resize(std::max(m_chunks.size(), index + 1));
        m_chunks[index] = std::move(scanned);
        return true;
    }

    ChunkReader m_reader;
    const DialectCatalog& m_catalog;
    std::uint32_t m_source;
    std::stop_token m_stop;
    std::mutex m_reading;
    std::size_t m_chunkCount = 0;
    std::exception_ptr m_failure;
    std::mutex m_storing;
    std::vector<ScannedChunk> m_chunks;
    std::size_t m_noteCount = 0;
};

} // namespace

Scan scanText(ByteStream& stream, const DialectCatalog& catalog, const TextOptions& options, std::stop_token stop)
{
    return ScanJob(stream, catalog, options, std::move(stop)).run();
}

} // namespace lockstep
