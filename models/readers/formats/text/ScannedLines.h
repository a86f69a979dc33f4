#pragma once

#include "models/run/BlockAllocator.h"

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace lockstep {

/// A line that may hold a record.
struct ScannedLine {
    /// Values of `tail` other than a length.
    static constexpr std::uint8_t Closed = 0;
    static constexpr std::uint8_t InUnit = 255;

    std::uint32_t templateIndex = 0; ///< index into the chunk's named templates
    std::uint32_t line = 0; ///< from 0, within the chunk
    std::uint32_t offset = 0; ///< within the chunk
    /// Where the line ends with its last number: the length of that number from its decimal point, plus 1.
    std::uint8_t tail = Closed;
    bool isUnfinished = false; ///< the text ends without a line break after it
};

struct ScannedLines {
    std::vector<ScannedLine, BlockAllocator<ScannedLine>> lines;
    std::vector<double, BlockAllocator<double>> numbers; ///< of all lines, in order

    std::size_t bytes() const { return lines.size() * sizeof(ScannedLine) + numbers.size() * sizeof(double); }
};

class SpillFile;

/// Null if no temporary file can be made.
std::shared_ptr<SpillFile> makeSpillFile();

/// A chunk's lines, in memory or in a temporary file. Which lines matter is known only at the end of the text, and
/// until then gigabytes of chatter must not fill the memory.
class KeptLines {
public:
    KeptLines() = default;
    explicit KeptLines(ScannedLines lines);

    /// Throws ReadError if the file can't be read back.
    std::shared_ptr<const ScannedLines> get() const;
    /// Sooner, but its numbers are not to be read.
    std::shared_ptr<const ScannedLines> getWithoutNumbers() const;
    std::size_t lineCount() const { return m_lineCount; }
    std::size_t bytesInMemory() const { return m_held ? m_held->bytes() : 0; }
    /// Leaves out each number that equals the one `stride` before it. Much of a step line is the same as in the last.
    void pack(std::size_t stride);
    /// They stay in memory if the disk is full.
    void moveTo(const std::shared_ptr<SpillFile>& file);

private:
    std::shared_ptr<const ScannedLines> m_held;
    std::shared_ptr<SpillFile> m_file;
    std::int64_t m_offset = 0;
    std::size_t m_lineCount = 0;
    std::size_t m_numberCount = 0; ///< of those that are stored
    std::vector<std::uint64_t> m_repeats; ///< once packed: a bit for each number, which is set if it was left out
    std::size_t m_unpackedCount = 0;
    std::size_t m_stride = 0;
};

} // namespace lockstep
