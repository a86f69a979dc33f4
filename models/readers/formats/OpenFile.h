#pragma once

#include "models/run/Source.h"
#include "models/sources/Encoding.h"
#include "models/sources/Streams.h"

namespace lockstep {

struct DialectCatalog;

struct ReadOptions {
    bool isNamed = false; ///< by the user, so it is tried whatever its extension
    std::string dialect; ///< as in LoadOptions
    std::shared_ptr<const DialectCatalog> catalog; ///< as in LoadOptions
    std::stop_token stop;
    bool mayGrow = false; ///< more of the file may be fed later
};

/// An open file, out of its archives and decompressed. Its methods throw ReadError.
class OpenFile {
public:
    OpenFile(Source file, std::shared_ptr<PeekStream> start, std::shared_ptr<ReadBudget> allowed, ReadOptions how);

    /// The first bytes. For probes only, and valid until the next call.
    std::string_view head(std::size_t count = TextSampleBytes) const { return bytes->peek(count); }
    bool isText();
    /// The first TextSampleBytes of a text, as UTF-8.
    const std::string& text();
    /// Whether more follows text().
    bool isLong() { return text().size() >= TextSampleBytes; }
    /// For a probe that has to look further than text().
    PeekStream& textStream();
    /// A dialect is for the logs in a folder, not for the tables and settings beside them.
    bool isForDialect() const;

    // Each gives the file from its start, up to any damage. Only a second reader makes it rewind.
    std::shared_ptr<ByteStream> takeBytes();
    std::shared_ptr<ByteStream> takeText();
    /// What ended the bytes early.
    std::optional<Message> damage() const { return m_salvage ? m_salvage->damage() : std::nullopt; }
    /// Lets go of the file. text() stays.
    void close();

    Source source;
    std::string path; ///< fullPath() of the source
    std::string extension;
    ReadOptions options;
    std::shared_ptr<PeekStream> bytes; ///< for a reader that has to seek, as that of a zip does
    std::shared_ptr<ReadBudget> budget;

private:
    std::optional<bool> m_isText;
    std::optional<std::string> m_text;
    std::shared_ptr<SalvageStream> m_salvage;
    std::shared_ptr<PeekStream> m_textStream; ///< that no reader has taken yet
};

} // namespace lockstep
