#pragma once

#include "models/readers/formats/text/ChatterCache.h"
#include "models/readers/formats/text/FixedTemplateCache.h"
#include "models/readers/formats/text/Scan.h"

#include <array>
#include <unordered_map>

namespace lockstep {

/// Scans chunks for one thread. What it remembers between them only saves time.
class ChunkScanner {
public:
    ChunkScanner(const DialectCatalog& catalog, bool takesShortcuts);
    ScannedChunk scan(const Chunk& chunk);

private:
    /// A named template, and where it is in the list of the chunk that last used it.
    struct SharedTemplate {
        std::shared_ptr<const NamedTemplate> named;
        std::uint64_t chunkNumber = 0;
        std::uint32_t index = 0;
    };
    /// All that follows from a line template.
    struct LineKind {
        TemplateMatcher matcher;
        SharedTemplate* named = nullptr; ///< null for chatter
        std::vector<std::pair<const LineRule*, SharedTemplate*>> patterns; ///< worth trying
        bool isStepLine = false;
        bool hasNotes = false;

        bool mayHoldRecord() const { return named || isStepLine || !patterns.empty(); }
    };

    struct KnownLine {
        const LineKind* kind = nullptr;
        std::uint8_t tail = ScannedLine::Closed;
    };

    void scanLine(std::string_view line, ScannedLine place);
    /// Appends the line's numbers, and cleans it if it has to.
    KnownLine readNumbers(std::string_view& line);
    const LineKind* recentKindOf(std::string_view line);
    const LineKind& kindOf(std::string_view line);
    LineKind examine(std::string_view line);
    bool hasNotesWithoutZeros(std::string_view line) const;
    SharedTemplate* share(NamedTemplate named);
    void store(SharedTemplate& named, ScannedLine place);
    void storeNumbers(const std::vector<Token>& tokens);

    const DialectCatalog& m_catalog;
    bool m_takesShortcuts;
    FixedTemplateCache<KnownLine> m_fixedTemplates;
    std::unordered_map<std::string, LineKind> m_kinds;
    std::size_t m_kindBytes = 0;
    /// How many kinds were examined that differ only in ids and addresses, for as long as none held a record.
    std::unordered_map<std::string, int> m_idleRelatives;
    const LineKind m_chatter{.matcher = TemplateMatcher({}), .hasNotes = true};
    ChatterCache m_knownChatter;
    std::size_t m_recordsInRow = 0; ///< lines that may hold one, since the last chatter
    std::map<NamedTemplate, SharedTemplate> m_namedTemplates;
    std::array<const LineKind*, 3> m_recent{};
    ScannedChunk m_chunk;
    ScannedLines m_lines;
    std::uint64_t m_chunkNumber = 0;
    std::string m_cleaned;
    std::string m_joined;
    std::string m_template;
    std::vector<Token> m_tokens;
    std::vector<Token> m_groups;
};

/// The numbers that the pattern's named groups capture, in the order of their names.
bool matchPattern(const LineRule& rule, std::string_view line, std::vector<Token>& tokens);

} // namespace lockstep
