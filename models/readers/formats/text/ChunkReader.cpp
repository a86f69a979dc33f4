#include "models/readers/formats/text/ChunkReader.h"

#include "models/readers/formats/text/Numbers.h"
#include "models/sources/ReadBudget.h"

namespace lockstep {
namespace {

constexpr std::string_view LineEnds("\n\r\0", 3);

/// The length of a label such as ` 7: `, which Slurm puts on each piece of a task's output.
std::size_t labelLength(std::string_view line)
{
    std::size_t at = 0;
    while (at < line.size() && at < 4 && line[at] == ' ')
        ++at;
    const std::size_t digits = at;
    while (at < line.size() && isDigit(line[at]))
        ++at;
    return at > digits && line.substr(at).starts_with(": ") ? at + 2 : 0;
}

bool hasCounter(std::string_view text)
{
    for (std::size_t slash = text.find('/', 1); slash != std::string_view::npos; slash = text.find('/', slash + 1)) {
        if (isDigit(text[slash - 1]) && text.substr(0, slash).find('|') == std::string_view::npos)
            return true;
    }
    return false;
}

bool startsMessage(std::string_view text)
{
    const bool glog = text.size() > 5 && isLetter(text[0]) && std::all_of(text.begin() + 1, text.begin() + 5, isDigit)
                      && text[5] == ' ';
    return glog || text.starts_with('[') || text.starts_with("Traceback") || text.starts_with("***")
           || text.starts_with("slurmstepd");
}

std::string_view withoutLineEnd(std::string_view line)
{
    return line.substr(0, line.find_last_not_of(LineEnds) + 1);
}

/// The start of the line that holds the byte before `end`.
std::size_t lineStart(std::string_view text, std::size_t end)
{
    const std::size_t content = end == 0 ? std::string_view::npos : text.find_last_not_of(LineEnds, end - 1);
    return content == std::string_view::npos ? 0 : text.find_last_of(LineEnds, content) + 1;
}

/// The start of a late line that doesn't continue the one before it, or 0.
std::size_t safeCut(std::string_view text)
{
    std::size_t end = text.find_last_of(LineEnds) + 1;
    for (std::size_t start = lineStart(text, end); start > 0;) {
        const std::size_t before = lineStart(text, start);
        if (!continuationOf(withoutLineEnd(text.substr(before, start - before)),
                            withoutLineEnd(text.substr(start, end - start))))
            return start;
        end = start;
        start = before;
    }
    return 0;
}

} // namespace

std::optional<std::size_t> continuationOf(std::string_view line, std::string_view next)
{
    const std::size_t label = labelLength(line);
    if (label == 0 && !next.ends_with(" |"))
        return std::nullopt;
    if (next.size() <= label || line.ends_with('|') || line.substr(0, label) != next.substr(0, label))
        return std::nullopt;
    const std::string_view rest = next.substr(label);
    // torchrun tags each line that a worker began, so a piece without the tag was begun before.
    const bool lostItsTag = label > 0 && line.substr(label).starts_with("[default") && !line.ends_with("]:");
    const bool closesFields =
        rest.ends_with(" |") && !hasCounter(rest) && hasCounter(line) && line.find(" | ") != std::string_view::npos;
    return (lostItsTag || closesFields) && !startsMessage(rest) ? std::optional(label) : std::nullopt;
}

ChunkReader::ChunkReader(std::size_t chunkBytes, bool mayGrow)
    : m_chunkBytes(chunkBytes)
    , m_mayGrow(mayGrow)
{
}

void ChunkReader::attach(ByteStream& stream)
{
    m_stream = &stream;
    m_atEnd = false;
}

std::size_t ChunkReader::fill(ChunkBuffer& buffer, std::size_t size)
{
    constexpr std::size_t RoomForCarry = 1 << 13;
    const std::size_t wanted = size + m_chunkBytes;
    if (buffer.size() < wanted) {
        buffer.resize(size);
        buffer.resize(wanted + RoomForCarry);
    }
    try {
        while (size < wanted && !m_atEnd) {
            const std::size_t count = m_stream->read({buffer.data() + size, wanted - size});
            m_atEnd = count == 0;
            size += count;
        }
    } catch (const ReadRefused&) {
        throw;
    } catch (const ReadError& error) {
        m_error = error.message();
        m_atEnd = true;
    }
    return size;
}

std::optional<Chunk> ChunkReader::next(ChunkBuffer& buffer)
{
    if (m_atEnd)
        return std::nullopt;
    buffer.resize(std::max(buffer.size(), m_carry.size()));
    std::ranges::copy(m_carry, buffer.begin());
    std::size_t size = m_carry.size();
    std::string_view text;
    std::size_t cut = 0;
    while (cut == 0 && !m_atEnd) {
        size = fill(buffer, size);
        text = {buffer.data(), size};
        if (m_inOverlongLine) {
            const std::size_t skipped = std::min(text.find_first_of(LineEnds), size);
            m_inOverlongLine = skipped == size;
            m_offset += skipped;
            size -= skipped;
            buffer.erase(buffer.begin(), buffer.begin() + static_cast<std::ptrdiff_t>(skipped));
            text = {buffer.data(), size};
        }
        const std::size_t whole = text.find_last_of(LineEnds) + 1;
        if (size - whole > MaxLineBytes) {
            // Enough of it is passed on to show that it is too long.
            m_inOverlongLine = true;
            cut = size;
        } else {
            cut = safeCut(text);
            cut = cut == 0 && size > 4 * MaxLineBytes ? whole : cut;
        }
    }
    cut = m_atEnd && !m_mayGrow ? size : cut;
    m_carry = text.substr(cut);
    const Chunk chunk{text.substr(0, cut), m_offset};
    m_offset += cut;
    return chunk;
}

} // namespace lockstep
