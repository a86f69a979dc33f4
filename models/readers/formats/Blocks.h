#pragma once

#include "models/readers/formats/Contents.h"
#include "models/sources/LineReader.h"

namespace lockstep {

/// Reads blocks that may stand anywhere in a text of another format, such as a profiler's table in a log.
class BlockReader {
public:
    /// Which lines it wants. It may change this as it reads.
    struct Subscription {
        /// Text with none of these words may be left out, unless a block is open. With no cues it gets nothing.
        std::vector<std::string_view> cues;
        bool isOpen = false;
        /// Tables and long logs of training are then spared the search.
        bool isOnlyForOtherLogs = false;
        bool needsLineNumbers = false;
    };

    virtual ~BlockReader() = default;

    virtual void add(const SourceLine& /*line*/) {}
    /// Adds what the lines so far have held to a snapshot that has no items but runs. Throws ReadError.
    virtual void addTo(Contents& contents) = 0;

    Subscription subscription;
};

/// Passes text on unchanged, and hands its lines to the subscribers.
class LineFeed final : public ByteStream {
public:
    void subscribe(std::shared_ptr<BlockReader> blocks) { m_subscribers.push_back(std::move(blocks)); }
    /// Goes on with text that follows all so far.
    void append(std::shared_ptr<ByteStream> text) { m_text = std::move(text); }
    /// Goes back to the start of the text. The subscribers get no line twice.
    void restart(std::shared_ptr<ByteStream> text);
    /// Ends the subscriptions that are only for other logs.
    void ruleOutOtherLogs();

    std::size_t read(std::span<char> buffer) override;
    /// Reads on to the end of any open block, and lets go of the text.
    void finish();
    void addBlocksTo(Contents& contents) const;

private:
    bool anyWants(bool BlockReader::Subscription::* what) const;
    void take(std::string_view text);
    void publish(std::string_view lines, std::uint64_t offset);
    void countLosses(std::string_view lines);

    std::vector<std::shared_ptr<BlockReader>> m_subscribers;
    std::shared_ptr<ByteStream> m_text;
    std::uint64_t m_taken = 0;
    std::uint64_t m_repeated = 0; ///< bytes still to come that were taken before a restart
    std::string m_unfinished; ///< the start of the last line
    Position m_position{.line = 1}; ///< of that line
    int m_losses = 0;
};

} // namespace lockstep
