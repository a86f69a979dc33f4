#pragma once

#include "models/readers/formats/text/Scan.h"
#include "models/readers/inference/Description.h"

#include <unordered_map>

namespace lockstep {

/// The part of a line template that makes one record, and how its values behave in one text. A line may hold several.
struct RecordTemplate {
    TemplatePart part; ///< with the names of its columns filled in
    std::vector<FieldTrend> trends; ///< by field
    std::vector<FieldTrend> totalTrends; ///< of the N in each field's `i/N`
    std::size_t count = 0;
    std::size_t finishedCount = 0;
    std::uint8_t longestTail = 0; ///< of its finished lines
    int lastToken = LineField::None; ///< of the line

    const std::vector<LineField>& fields() const { return part.line.fields; }
    const LineRule* ruleOf(const Dialect* dialect) const;
};

/// One occurrence of a record template.
struct Occurrence {
    std::size_t recordTemplate = 0;
    const ScannedLine& line;
    const double* numbers = nullptr; ///< by token
};

/// The record templates of a scanned text, in the order that they first occur.
class TemplateStats {
public:
    explicit TemplateStats(const Scan& scan);

    const std::vector<RecordTemplate>& templates() const { return m_templates; }

    /// By a line's templateIndex in the chunk.
    std::vector<std::span<const std::size_t>> recordTemplatesIn(const ScannedChunk& chunk) const;

    template <typename Visit>
    void forEachIn(const ScannedChunk& chunk, Visit visit) const
    {
        const auto templatesByLine = recordTemplatesIn(chunk);
        const auto scanned = chunk.kept.get();
        const double* numbers = scanned->numbers.data();
        for (const ScannedLine& line : scanned->lines) {
            for (const std::size_t recordTemplate : templatesByLine[line.templateIndex])
                visit(Occurrence{recordTemplate, line, numbers});
            numbers += chunk.namedTemplates[line.templateIndex]->tokenCount;
        }
    }

private:
    void count(const ScannedChunk& chunk);

    std::vector<RecordTemplate> m_templates;
    std::unordered_map<const NamedTemplate*, std::vector<std::size_t>> m_templatesOfLines;
};

} // namespace lockstep
