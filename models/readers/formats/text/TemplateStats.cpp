#include "models/readers/formats/text/TemplateStats.h"

#include "models/readers/assemble/MetricNames.h"

#include <QRegularExpression>

#include <cmath>
#include <ranges>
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

TemplatePart withColumnNames(TemplatePart part, const Headers& headers)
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
void splitEpochsFromCounters(RecordTemplate& recordTemplate)
{
    auto& fields = recordTemplate.part.line.fields;
    for (std::size_t i = 0; i < recordTemplate.totalTrends.size(); ++i) {
        const FieldTrend& second = recordTemplate.totalTrends[i];
        const bool secondCounts =
            second.isWhole && second.rises > recordTemplate.trends[i].rises + recordTemplate.trends[i].falls;
        if (!secondCounts || meaningOf(fields[i].name).role != FieldMeaning::Role::Counter)
            continue;
        LineField epoch{.name = "epoch", .token = fields[i].token, .kind = fields[i].kind};
        fields[i].token = std::exchange(fields[i].totalToken, LineField::None);
        fields.push_back(std::move(epoch));
        recordTemplate.trends.push_back(std::exchange(recordTemplate.trends[i], second));
    }
    recordTemplate.totalTrends.resize(fields.size());
}

void countLines(RecordTemplate& recordTemplate, std::span<const ScannedLine> lines, const double* numbers,
                std::size_t stride)
{
    for (const ScannedLine& line : lines) {
        if (!line.isUnfinished) {
            ++recordTemplate.finishedCount;
            recordTemplate.longestTail = std::max(recordTemplate.longestTail, line.tail);
        }
    }
    const std::size_t sampled = std::min(lines.size(), SampledLines - std::min(recordTemplate.count, SampledLines));
    recordTemplate.count += lines.size();
    for (std::size_t i = 0; sampled > 0 && i < recordTemplate.trends.size(); ++i) {
        const LineField& field = recordTemplate.fields()[i];
        recordTemplate.trends[i].add(numbers + field.token, stride, sampled);
        if (field.totalToken != LineField::None)
            recordTemplate.totalTrends[i].add(numbers + field.totalToken, stride, sampled);
    }
}

} // namespace

const LineRule* RecordTemplate::ruleOf(const Dialect* dialect) const
{
    const auto found = std::ranges::find(part.fits, dialect, &DialectLine::dialect);
    return found == part.fits.end() ? nullptr : found->rule;
}

TemplateStats::TemplateStats(const Scan& scan)
{
    Headers headers;
    std::map<TemplatePart, std::size_t> known;
    for (const ScannedChunk& chunk : scan.chunks) {
        for (const Note& note : chunk.notes) {
            if (note.kind == Note::Kind::ColumnHeader)
                addHeader(headers, note.text);
        }
    }
    for (const ScannedChunk& chunk : scan.chunks) {
        for (const auto& named : chunk.namedTemplates) {
            const auto [templates, isNewTemplate] = m_templatesOfLines.try_emplace(named.get());
            for (std::size_t i = 0; isNewTemplate && i < named->parts.size(); ++i) {
                const auto [entry, isNew] = known.try_emplace(named->parts[i], m_templates.size());
                templates->second.push_back(entry->second);
                if (isNew) {
                    RecordTemplate& recordTemplate =
                        m_templates.emplace_back(RecordTemplate{withColumnNames(named->parts[i], headers)});
                    recordTemplate.trends.resize(recordTemplate.fields().size());
                    recordTemplate.totalTrends.resize(recordTemplate.fields().size());
                    recordTemplate.lastToken = static_cast<int>(named->tokenCount) - 1;
                }
            }
        }
        count(chunk);
    }
    std::ranges::for_each(m_templates, splitEpochsFromCounters);
}

std::vector<std::span<const std::size_t>> TemplateStats::recordTemplatesIn(const ScannedChunk& chunk) const
{
    std::vector<std::span<const std::size_t>> templates;
    templates.reserve(chunk.namedTemplates.size());
    for (const auto& named : chunk.namedTemplates)
        templates.emplace_back(m_templatesOfLines.at(named.get()));
    return templates;
}

void TemplateStats::count(const ScannedChunk& chunk)
{
    const auto templatesByLine = recordTemplatesIn(chunk);
    const bool needsNumbers = std::ranges::any_of(templatesByLine | std::views::join, [this](std::size_t index) {
        return m_templates[index].count < SampledLines;
    });
    const auto scanned = needsNumbers ? chunk.kept.get() : chunk.kept.getWithoutNumbers();
    const double* numbers = scanned->numbers.data();
    for (std::span rest(scanned->lines); !rest.empty();) {
        const std::uint32_t templateIndex = rest.front().templateIndex;
        const std::span templates = templatesByLine[templateIndex];
        // Where records are glued together, one record template may come twice in a line, and their order counts.
        const auto end = templates.size() > 1 ? rest.begin() + 1
                                              : std::ranges::find_if(rest, [templateIndex](const ScannedLine& line) {
                                                    return line.templateIndex != templateIndex;
                                                });
        const std::span alike(rest.begin(), end);
        const std::size_t stride = chunk.namedTemplates[templateIndex]->tokenCount;
        for (const std::size_t recordTemplate : templates)
            countLines(m_templates[recordTemplate], alike, numbers, stride);
        numbers += needsNumbers ? alike.size() * stride : 0;
        rest = rest.subspan(alike.size());
    }
}

} // namespace lockstep
