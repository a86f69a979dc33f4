#include "models/readers/formats/text/Scan.h"

#include "models/readers/assemble/SettingNames.h"
#include "models/readers/formats/text/ChunkScanner.h"
#include "models/run/Parallel.h"

#include <array>
#include <ranges>
#include <unordered_map>

namespace lockstep {
namespace {

/// A chunk is chatter if fewer than one in this many of its kept lines look like a step.
constexpr std::size_t LinesPerStep = 8;
/// Packing costs time, so only the later chunks of a long text are packed.
constexpr std::size_t UnpackedChunks = 32;
/// So many are kept as they come.
constexpr std::size_t FewNotes = 10'000;

bool isChatterChunk(const ScannedChunk& chunk)
{
    return chunk.stepLines * LinesPerStep < chunk.kept.lineCount();
}

void packStepLines(ScannedChunk& chunk)
{
    if (chunk.kept.lineCount() == 0 || isChatterChunk(chunk))
        return;
    const ScannedLine middle = chunk.kept.get()->lines[chunk.kept.lineCount() / 2];
    if (const std::size_t stride = chunk.namedTemplates[middle.templateIndex]->tokenCount; stride > 0)
        chunk.kept.pack(stride);
}

} // namespace

class TextScanner::Job {
public:
    Job(const DialectCatalog& catalog, TextOptions options)
        : m_catalog(catalog)
        , m_options(std::move(options))
        , m_reader(m_options.chunkBytes, m_options.mayGrow)
        , m_scanner(catalog, m_options.takesShortcuts)
    {
    }

    Scan& read(ByteStream& stream, const std::stop_token& stop)
    {
        m_reader.attach(stream);
        m_scan.chunks.resize(m_chunkCount);
        scanChunks(stop);
        m_chunkCount = m_scan.chunks.size();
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
    struct Slot {
        ChunkBuffer buffer;
        std::optional<Chunk> chunk;
        std::optional<ChunkScanner> scanner;
        ScannedChunk scanned;
    };

    void scanChunks(const std::stop_token& stop)
    {
        std::vector<Slot> held(m_options.threads);
        const auto readChunk = [&](std::size_t thread) {
            Slot& slot = held[thread];
            slot.chunk = stop.stop_requested() ? std::nullopt : m_reader.next(slot.buffer);
            return slot.chunk.has_value();
        };
        const auto scanChunk = [&](std::size_t thread) {
            Slot& slot = held[thread];
            if (thread > 0 && !slot.scanner)
                slot.scanner.emplace(m_catalog, m_options.takesShortcuts);
            slot.scanned = (slot.scanner ? *slot.scanner : m_scanner).scan(*slot.chunk);
            if (m_options.takesShortcuts && slot.chunk->offset > UnpackedChunks * m_options.chunkBytes)
                packStepLines(slot.scanned);
        };
        const auto keepChunk = [&](std::size_t thread) {
            limitMemory(held[thread].scanned);
            m_scan.chunks.push_back(std::move(held[thread].scanned));
            return true;
        };
        Pipeline{readChunk, scanChunk, keepChunk, held.size()}.run();
    }

    // A flood of one note must not push out another, such as the next launch's settings or its crash.
    std::vector<Note> thinned(std::vector<Note> notes) const
    {
        constexpr int MostAlike = 4;
        const bool isFull = m_noteCount > 2 * m_options.mostNotes;
        std::map<std::pair<Note::Kind, std::string>, int> counts;
        std::vector<Note> kept;
        for (Note& note : notes | std::views::reverse) {
            const bool isAmongLast = ++counts[{note.kind, note.name}] <= MostAlike;
            if (note.isSetting() ? isAmongLast && (!isFull || isKnownSetting(note.name)) : isAmongLast || !isFull)
                kept.push_back(std::move(note));
        }
        std::ranges::reverse(kept);
        return kept;
    }

    // Each node of a large job prints the same settings. Once a launch may have ended, they are news again.
    void dropRepeatedSettings(ScannedChunk& scanned)
    {
        const auto partsLaunches = [](const Note& note) { return note.isEnding() || note.kind == Note::Kind::Launch; };
        if (scanned.stepLines > 0 || std::ranges::any_of(scanned.notes, partsLaunches)) {
            m_stated = {};
            return;
        }
        std::erase_if(scanned.notes, [this](const Note& note) {
            if (!note.isSetting())
                return false;
            const auto [stated, isNew] = m_stated[static_cast<std::size_t>(note.kind)].try_emplace(note.name);
            const bool isRepeat = !isNew && stated->second == note.text;
            stated->second = note.text;
            return isRepeat;
        });
        scanned.notes.shrink_to_fit();
    }

    void limitMemory(ScannedChunk& scanned)
    {
        if (m_noteCount > FewNotes)
            dropRepeatedSettings(scanned);
        if (m_noteCount > m_options.mostNotes)
            scanned.notes = thinned(std::move(scanned.notes));
        m_noteCount += scanned.notes.size();

        if (!isChatterChunk(scanned))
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
    std::size_t m_chunkCount = 0;
    Scan m_scan;
    std::size_t m_noteCount = 0;
    /// For each kind of setting: the last value of each name.
    std::array<std::unordered_map<std::string, std::string>, 3> m_stated;
    std::size_t m_chatterBytes = 0;
    std::shared_ptr<SpillFile> m_spill;
};

TextScanner::TextScanner(const DialectCatalog& catalog, const TextOptions& options)
    : m_job(std::make_unique<Job>(catalog, options))
{
}

TextScanner::~TextScanner() = default;

Scan& TextScanner::read(ByteStream& stream, const std::stop_token& stop)
{
    return m_job->read(stream, stop);
}

} // namespace lockstep
