#include "models/readers/formats/text/Scan.h"

#include "models/readers/formats/text/ChunkScanner.h"

#include <future>
#include <mutex>
#include <thread>

namespace lockstep {
namespace {

constexpr unsigned MostThreads = 16;
/// Each thread has to learn the kinds of line anew, which a short log doesn't repay.
constexpr std::size_t ChunksAlone = 12;
/// Past this many, only launches and endings are kept; past twice as many, nothing.
constexpr std::size_t MostNotes = 300'000;
/// A chunk is chatter if fewer than one in this many of its kept lines look like a step.
constexpr std::size_t LinesPerStep = 8;

} // namespace

/// Workers take turns to read a chunk, and scan it at the same time as the others.
class TextScanner::Job {
public:
    Job(const DialectCatalog& catalog, TextOptions options)
        : m_catalog(catalog)
        , m_options(std::move(options))
        , m_reader(m_options.chunkBytes, m_options.mayGrow)
        , m_scanner(catalog, m_options.takesShortcuts)
    {
    }

    Scan& read(ByteStream& stream, std::stop_token stop)
    {
        m_stop = std::move(stop);
        m_reader.attach(stream);
        m_scan.chunks.resize(m_chunkCount);
        ChunkBuffer buffer;
        for (std::size_t done = 0; done < ChunksAlone && scanOne(m_scanner, buffer);)
            ++done;
        if (!m_reader.atEnd())
            scanOnAllCores(buffer);
        if (m_failure)
            std::rethrow_exception(m_failure);
        // What comes next may continue the last line, so this chunk lasts only until then.
        if (const Chunk last = m_reader.heldBack(); m_options.mayGrow && !last.text.empty())
            m_scan.chunks.push_back(m_scanner.scan(last));

        std::uint32_t line = 1;
        for (ScannedChunk& chunk : m_scan.chunks) {
            chunk.start.line = line;
            chunk.start.source = m_options.source;
            line += chunk.lineBreaks;
        }
        m_scan.error = m_reader.error();
        return m_scan;
    }

private:
    void scanOnAllCores(ChunkBuffer& buffer)
    {
        std::vector<std::future<void>> helpers;
        for (unsigned i = 1; i < std::min(m_options.threads, MostThreads); ++i) {
            helpers.push_back(std::async(std::launch::async | std::launch::deferred, [this] {
                ChunkScanner ownScanner(m_catalog, m_options.takesShortcuts);
                ChunkBuffer ownBuffer;
                scanRest(ownScanner, ownBuffer);
            }));
        }
        scanRest(m_scanner, buffer);
        for (std::future<void>& helper : helpers)
            helper.get();
    }

    void scanRest(ChunkScanner& scanner, ChunkBuffer& buffer)
    {
        try {
            while (scanOne(scanner, buffer)) {}
        } catch (...) {
            const std::scoped_lock lock(m_reading);
            m_failure = std::current_exception();
        }
    }

    bool scanOne(ChunkScanner& scanner, ChunkBuffer& buffer)
    {
        std::unique_lock reading(m_reading);
        const auto chunk = m_stop.stop_requested() || m_failure ? std::nullopt : m_reader.next(buffer);
        if (!chunk)
            return false;
        const std::size_t index = m_chunkCount++;
        reading.unlock();

        ScannedChunk scanned = scanner.scan(*chunk);

        const std::scoped_lock storing(m_storing);
        limitMemory(scanned);
        m_scan.chunks.resize(std::max(m_scan.chunks.size(), index + 1));
        m_scan.chunks[index] = std::move(scanned);
        return true;
    }

    void limitMemory(ScannedChunk& scanned)
    {
        if (m_noteCount > MostNotes) {
            std::erase_if(scanned.notes,
                          [this](const Note& note) { return note.isSetting() || m_noteCount > 2 * MostNotes; });
            scanned.notes.shrink_to_fit();
        }
        m_noteCount += scanned.notes.size();

        if (scanned.stepLines * LinesPerStep >= scanned.kept.lineCount())
            return;
        m_chatterBytes += scanned.kept.bytesInMemory();
        if (m_chatterBytes <= m_options.chatterBytesInMemory)
            return;
        if (!m_spill)
            m_spill = makeSpillFile();
        if (m_spill)
            scanned.kept.moveTo(m_spill);
    }

    const DialectCatalog& m_catalog;
    TextOptions m_options;
    ChunkReader m_reader;
    ChunkScanner m_scanner;
    std::stop_token m_stop;
    std::mutex m_reading;
    std::size_t m_chunkCount = 0;
    std::exception_ptr m_failure;
    std::mutex m_storing;
    Scan m_scan;
    std::size_t m_noteCount = 0;
    std::size_t m_chatterBytes = 0;
    std::shared_ptr<SpillFile> m_spill;
};

TextScanner::TextScanner(const DialectCatalog& catalog, const TextOptions& options)
    : m_job(std::make_unique<Job>(catalog, options))
{
}

TextScanner::~TextScanner() = default;

Scan& TextScanner::read(ByteStream& stream, std::stop_token stop)
{
    return m_job->read(stream, std::move(stop));
}

} // namespace lockstep
