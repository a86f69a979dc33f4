#pragma once

#include "models/readers/formats/text/ChunkReader.h"
#include "models/readers/formats/text/DialectCatalog.h"
#include "models/readers/formats/text/LineParts.h"
#include "models/readers/formats/text/Notes.h"
#include "models/readers/formats/text/ScannedLines.h"
#include "models/readers/formats/text/TextReader.h"

#include <stop_token>

// The first stage of reading: lines become numbers and notes, before it is known which dialect the text is in.
namespace lockstep {

struct DialectLine {
    const Dialect* dialect = nullptr;
    const LineRule* rule = nullptr;

    auto operator<=>(const DialectLine&) const = default;
};

struct TemplatePart {
    LinePart line;
    std::vector<DialectLine> fits; ///< the first rule of each dialect that it fits
    bool isFromPattern = false;

    auto operator<=>(const TemplatePart&) const = default;
};

/// A line template with names for its numbers. Templates that differ only in other words share one.
struct NamedTemplate {
    std::vector<TemplatePart> parts;
    std::size_t tokenCount = 0;

    auto operator<=>(const NamedTemplate&) const = default;
};

struct ScannedChunk {
    Position start;
    std::uint32_t lineBreaks = 0;
    std::vector<std::shared_ptr<const NamedTemplate>> namedTemplates;
    KeptLines kept;
    std::size_t stepLines = 0; ///< how many of those look like a step
    std::vector<Note> notes; ///< their positions are within the chunk

    Position positionOf(std::uint64_t offset, std::uint32_t line) const
    {
        return {start.offset + offset, start.line + line, start.source};
    }
};

struct Scan {
    std::vector<ScannedChunk> chunks;
    std::optional<Message> error; ///< why the stream ended early
};

/// Scans a text's chunks on all cores. The result points into the catalog.
class TextScanner {
public:
    TextScanner(const DialectCatalog& catalog, const TextOptions& options);
    ~TextScanner();

    /// Of all that was read so far. With TextOptions::mayGrow it can be called again, with the bytes that follow.
    Scan& read(ByteStream& stream, const std::stop_token& stop);

private:
    class Job;
    std::unique_ptr<Job> m_job;
};

} // namespace lockstep
