#pragma once

#include "models/readers/text/ChunkReader.h"
#include "models/readers/text/DialectCatalog.h"
#include "models/readers/text/LineParts.h"
#include "models/readers/text/Notes.h"
#include "models/readers/text/TextReader.h"

#include <stop_token>

// The first stage of reading: lines become numbers and notes, before it is known which dialect the text is in.
namespace lockstep {

struct DialectLine {
    const Dialect* dialect = nullptr;
    const LineRule* rule = nullptr;

    auto operator<=>(const DialectLine&) const = default;
};

struct ShapePart {
    LinePart line;
    std::vector<DialectLine> fits; ///< the first rule of each dialect that it fits
    bool isFromPattern = false;

    auto operator<=>(const ShapePart&) const = default;
};

/// What the numbers of a kind of line are called.
struct Shape {
    std::vector<ShapePart> parts;
    std::size_t tokenCount = 0;

    auto operator<=>(const Shape&) const = default;
};

/// A line that may hold a record.
struct ScannedLine {
    /// Values of `tail` other than a length.
    static constexpr std::uint8_t Closed = 0;
    static constexpr std::uint8_t InUnit = 255;

    std::uint32_t shape = 0; ///< index into the chunk's shapes
    std::uint32_t line = 0; ///< from 0, within the chunk
    std::uint32_t offset = 0; ///< within the chunk
    /// Where the line ends with its last number: the length of that number from its decimal point, plus 1.
    std::uint8_t tail = Closed;
    bool isUnfinished = false; ///< the text ends without a line break after it
};

struct ScannedChunk {
    Position start;
    std::uint32_t lineBreaks = 0;
    std::vector<std::shared_ptr<const Shape>> shapes;
    std::vector<ScannedLine> lines;
    std::vector<double> numbers; ///< of all lines, in order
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

/// Scans the chunks on all cores. The result points into `catalog`.
Scan scanText(ByteStream& stream, const DialectCatalog& catalog, const TextOptions& options, std::stop_token stop);

} // namespace lockstep
