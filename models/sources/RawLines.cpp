#include "models/sources/RawLines.h"

#include "models/sources/Encoding.h"
#include "models/sources/Files.h"
#include "models/sources/LineReader.h"
#include "models/sources/OpenSource.h"
#include "models/sources/Secrets.h"

#include <QRegularExpression>

namespace lockstep {
namespace {

constexpr std::size_t NeighbourReach = 1 << 20; ///< how far from the position its neighbours are looked for
constexpr std::size_t ShownBytes = 16 << 10;

std::string shownText(std::string_view line)
{
    static const QRegularExpression escapes(QStringLiteral("\x1B(\\[[0-?]*[ -/]*[@-~]|[()][0-9A-Z])"));
    QString text = QString::fromUtf8(QByteArrayView(line.substr(0, ShownBytes))).remove(escapes);
    if (line.size() > ShownBytes)
        text += u'…';
    return withoutSecrets(text.toStdString());
}

// A file that has only grown still holds the old lines.
bool hasChanged(const Source& source)
{
    if (source.pastedText)
        return false;
    const ListedFile now = describeFile(source.path);
    if (now.problem)
        throw ReadError(*now.problem);
    return now.source.size < source.size || (now.source.size == source.size && now.source.modified != source.modified);
}

/// Reads past `count` bytes, and returns how many lines end in them.
std::uint32_t skipBytes(ByteStream& text, std::uint64_t count, std::span<char> buffer)
{
    std::uint32_t lineEnds = 0;
    while (const std::size_t read =
               count > 0 ? text.read(buffer.first(std::min<std::uint64_t>(count, buffer.size()))) : 0) {
        lineEnds += std::ranges::count(buffer.first(read), '\n');
        count -= read;
    }
    return lineEnds;
}

RawLines linesAround(ByteStream& text, Position position, std::ptrdiff_t context)
{
    const std::uint64_t start = position.offset - std::min<std::uint64_t>(position.offset, NeighbourReach);
    std::string window(2 * NeighbourReach, 0);
    const std::uint32_t linesBefore = skipBytes(text, start, window);
    window.resize(readFully(text, window));
    const std::vector<SourceLine> all = splitLines(window);
    const auto target = std::ranges::find_if(all, [&](const SourceLine& line) {
        return position.offset <= start + line.position.offset + line.text.size();
    });
    if (target == all.end() || linesBefore + target->position.line != position.line)
        return {.problem = Message("raw-lines/changed")};
    const auto first = target - std::min(context, target - all.begin());
    RawLines result{.target = static_cast<std::size_t>(target - first)};
    for (auto line = first; line != all.end() && line - target <= context; ++line)
        result.lines.push_back({linesBefore + line->position.line, shownText(line->text)});
    return result;
}

} // namespace

RawLines readRawLines(const Source& source, Position position, int context, std::stop_token stop)
{
    try {
        if (position.line == 0)
            return {.problem = Message("raw-lines/none")};
        if (hasChanged(source))
            return {.problem = Message("raw-lines/changed")};
        const auto bytes = std::make_shared<PeekStream>(openBytes(source, std::move(stop)));
        if (!looksLikeText(bytes->peek(TextSampleBytes)))
            return {.problem = Message("raw-lines/none")};
        SalvageStream text(decodeText(bytes));
        return linesAround(text, position, std::max(context, 0));
    } catch (const ReadError& error) {
        return {.problem = error.message()};
    }
}

} // namespace lockstep
