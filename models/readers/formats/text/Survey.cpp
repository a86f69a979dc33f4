#include "models/readers/formats/text/Survey.h"

#include "models/readers/assemble/MetricNames.h"

#include <QRegularExpression>

#include <cmath>
#include <utility>

namespace lockstep {
namespace {

constexpr std::size_t SampledLines = 5000;

/// The words of header lines, by how many there are.
using Headers = std::map<std::size_t, QStringList>;

void addHeader(Headers& headers, const std::string& text)
{
    static const QRegularExpression wideGaps(R"(\s*[|\t]\s*|\s{2,})");
    static const QRegularExpression anyGaps(R"([\s|]+)");
    for (const QRegularExpression* gaps : {&wideGaps, &anyGaps}) {
        const QStringList names = QString::fromStdString(text).split(*gaps, Qt::SkipEmptyParts);
        headers.try_emplace(names.size(), names);
    }
}

ShapePart withColumnNames(ShapePart part, const Headers& headers)
{
    auto& fields = part.line.fields;
    const auto isColumn = [](const LineField& field) { return field.column != LineField::None; };
    const auto header = headers.find(std::ranges::count_if(fields, isColumn));
    for (LineField& field : fields) {
        if (isColumn(field) && header != headers.end())
            field.name = header->second[field.column].toStdString();
    }
    std::erase_if(fields, [](const LineField& field) { return field.name.empty(); });
    return part;
}

// `Batch 4/100` is batch 100 of epoch 4 if it is the second number that counts up.
void splitEpochsFromCounters(Layout& layout)
{
    auto& fields = layout.part.line.fields;
    for (std::size_t i = 0; i < layout.totalTrends.size(); ++i) {
        const FieldTrend& second = layout.totalTrends[i];
        const bool secondCounts = second.isWhole && second.rises > layout.trends[i].rises + layout.trends[i].falls;
        if (!secondCounts || meaningOf(fields[i].name).role != FieldMeaning::Role::Counter)
            continue;
        LineField epoch{.name = "epoch", .token = fields[i].token, .kind = fields[i].kind};
        fields[i].token = std::exchange(fields[i].totalToken, LineField::None);
        fields.push_back(std::move(epoch));
        layout.trends.push_back(std::exchange(layout.trends[i], second));
    }
    layout.totalTrends.resize(fields.size());
}

void countLines(Layout& layout, std::span<const ScannedLine> lines, const double* numbers, std::size_t stride)
{
    for (const ScannedLine& line : lines) {
        if (!line.isUnfinished) {
            ++layout.finishedCount;
            layout.longestTail = std::max(layout.longestTail, line.tail);
        }
    }
    const std::size_t sampled = std::min(lines.size(), SampledLines - std::min(layout.count, SampledLines));
    layout.count += lines.size();
    for (std::size_t i = 0; sampled > 0 && i < layout.trends.size(); ++i) {
        const LineField& field = layout.fields()[i];
        layout.trends[i].add(numbers + field.token, stride, sampled);
        if (field.totalToken != LineField::None)
            layout.totalTrends[i].add(numbers + field.totalToken, stride, sampled);
    }
}

} // namespace

void FieldTrend::add(const double* numbers, std::size_t stride, std::size_t lines)
{
    // A copy stays in registers.
    FieldTrend trend = *this;
    for (std::size_t line = 0; line < lines; ++line) {
        const double value = numbers[line * stride];
        if (!std::isfinite(value)) {
            trend.isWhole = false;
            continue;
        }
        if (trend.count++ == 0)
            trend.lowest = trend.highest = trend.last = value;
        else if (value == trend.last)
            continue;
        if (trend.rises == 0 && value > trend.last)
            trend.firstRise = value - trend.last;
        trend.rises += value > trend.last ? 1 : 0;
        trend.falls += value < trend.last ? 1 : 0;
        trend.lowest = std::min(trend.lowest, value);
        trend.highest = std::max(trend.highest, value);
        trend.isWhole = trend.isWhole && value == std::trunc(value);
        trend.last = value;
    }
    *this = trend;
}

const LineRule* Layout::ruleOf(const Dialect* dialect) const
{
    const auto found = std::ranges::find(part.fits, dialect, &DialectLine::dialect);
    return found == part.fits.end() ? nullptr : found->rule;
}

Survey::Survey(const Scan& scan)
{
    Headers headers;
    std::map<ShapePart, std::size_t> known;
    for (const ScannedChunk& chunk : scan.chunks) {
        for (const Note& note : chunk.notes) {
            if (note.kind == Note::Kind::ColumnHeader)
                addHeader(headers, note.text);
        }
    }
    for (const ScannedChunk& chunk : scan.chunks) {
        for (const auto& shape : chunk.shapes) {
            const auto [layouts, isNewShape] = m_layoutsOfShapes.try_emplace(shape.get());
            for (std::size_t i = 0; isNewShape && i < shape->parts.size(); ++i) {
                const auto [entry, isNew] = known.try_emplace(shape->parts[i], m_layouts.size());
                layouts->second.push_back(entry->second);
                if (isNew) {
                    Layout& layout = m_layouts.emplace_back(Layout{withColumnNames(shape->parts[i], headers)});
                    layout.trends.resize(layout.fields().size());
                    layout.totalTrends.resize(layout.fields().size());
                    layout.lastToken = static_cast<int>(shape->tokenCount) - 1;
                }
            }
        }
        count(chunk);
    }
    std::ranges::for_each(m_layouts, splitEpochsFromCounters);
}

std::vector<std::span<const std::size_t>> Survey::layoutsOfShapesIn(const ScannedChunk& chunk) const
{
    std::vector<std::span<const std::size_t>> layouts;
    layouts.reserve(chunk.shapes.size());
    for (const auto& shape : chunk.shapes)
        layouts.emplace_back(m_layoutsOfShapes.at(shape.get()));
    return layouts;
}

void Survey::count(const ScannedChunk& chunk)
{
    const auto layoutsByShape = layoutsOfShapesIn(chunk);
    const auto scanned = chunk.kept.get();
    const double* numbers = scanned->numbers.data();
    for (std::span rest(scanned->lines); !rest.empty();) {
        const std::uint32_t shape = rest.front().shape;
        const std::span layouts = layoutsByShape[shape];
        // Where records are glued together, one layout may come twice in a line, and their order counts.
        const auto end =
            layouts.size() > 1
                ? rest.begin() + 1
                : std::ranges::find_if(rest, [shape](const ScannedLine& line) { return line.shape != shape; });
        const std::span alike(rest.begin(), end);
        const std::size_t stride = chunk.shapes[shape]->tokenCount;
        for (const std::size_t layout : layouts)
            countLines(m_layouts[layout], alike, numbers, stride);
        numbers += alike.size() * stride;
        rest = rest.subspan(alike.size());
    }
}

} // namespace lockstep
