#pragma once

#include "models/readers/files/FileContents.h"
#include "models/readers/files/Formats.h"
#include "models/readers/formats/Blocks.h"

namespace lockstep {

/// Recognises a file and reads it with the format that fits best. Its methods throw ReadError.
class FormatReader {
public:
    /// How a file that is still being written gets longer.
    enum class Growth { Rewritten, Lines, Json, Records };

    explicit FormatReader(OpenFile file, std::span<const Format> formats = allFormats());
    // The readers refer to its file.
    FormatReader(const FormatReader&) = delete;
    FormatReader& operator=(const FormatReader&) = delete;

    /// An archive that no format claims, whose files are to be read one by one.
    bool isArchive() const { return m_isArchive; }
    bool hasColumns() const { return m_chosen && m_chosen->format->hasColumns; }
    Growth growth() const { return m_growth; }

    FileContents read();
    /// Whether readMore() may follow.
    bool canContinue() const { return m_canContinue; }
    /// As read() of the file that has grown by `more`, unless it can't continue afterwards.
    FileContents readMore(const Source& source, std::shared_ptr<ByteStream> more, std::stop_token stop);

private:
    struct Candidate {
        const Format* format = nullptr;
        Match match;
    };

    Growth findGrowth();
    Contents feed(const Candidate& candidate);
    Contents readWith(const Candidate& candidate);
    FileContents finish(Contents contents);

    OpenFile m_file;
    std::vector<Candidate> m_candidates; ///< the best first
    const Candidate* m_chosen = nullptr;
    LineFeed m_lines;
    Growth m_growth = Growth::Rewritten;
    bool m_isArchive = false;
    bool m_hasHole = false;
    bool m_canContinue = false;
};

/// Whether the file names its values itself, so that a dialect has no say. Throws ReadError.
bool needsNoDialect(const Source& source);

} // namespace lockstep
