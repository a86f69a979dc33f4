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

// The text from `start` on. Returns through `newlines` how many lines were passed on the way.
std::string textFrom(ByteStream& text, std::uint64_t start, std::size_t length, std::uint32_t& newlines)
{
    std::string piece(length, 0);
    for (std::uint64_t left = start; left > 0;) {
        const std::size_t count = text.read(std::span(piece).first(std::min<std::uint64_t>(left, length)));
        if (count == 0)
            return {};
        newlines += std::count(piece.data(), piece.data() + count, '\n');
        left -= count;
    }
    piece.resize(readFully(text, piece));
    return piece;
}

RawLines linesAround(ByteStream& text, Position position, std::size_t context)
{
    const std::uint64_t start = position.offset - std::min<std::uint64_t>(position.offset, NeighbourReach);
    const std::uint64_t offset = position.offset - start;
    std::uint32_t linesBefore = 0;
    MemoryStream window(textFrom(text, start, 2 * NeighbourReach, linesBefore));
    LineReader reader(window);
    std::vector<RawLine> lines;
    std::optional<std::size_t> target;
    while (const auto line = reader.next()) {
        if (target && lines.size() > *target + context)
            break;
        const bool holdsPosition = !target && offset <= line->position.offset + line->text.size();
        if (holdsPosition)
            target = lines.size();
        else if (!target && lines.size() > context)
            lines.erase(lines.begin());
        lines.push_back({linesBefore + line->position.line, std::string(line->text)});
    }
    if (!target || lines[*target].number != position.line)
        return {.problem = Message("raw-lines/changed")};
    const std::size_t surplus = *target - std::min(*target, context);
    lines.erase(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(surplus));
    for (RawLine& line : lines)
        line.text = shownText(line.text);
    return {std::move(lines), *target - surplus};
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
        return linesAround(text, position, static_cast<std::size_t>(std::max(context, 0)));
    } catch (const ReadError& error) {
        return {.problem = error.message()};
    }
}

} // namespace lockstep
