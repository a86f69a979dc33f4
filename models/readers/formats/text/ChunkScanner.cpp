#include "models/readers/formats/text/ChunkScanner.h"

#include "models/readers/assemble/MetricKinds.h"
#include "models/readers/assemble/MetricNames.h"
#include "models/readers/formats/text/Numbers.h"
#include "models/readers/speed/ClosingFigures.h"

#include <utility>

#include <re2/re2.h>

namespace lockstep {
namespace {

using Role = FieldMeaning::Role;

constexpr std::size_t MostKindBytes = std::size_t{8} << 20;
constexpr std::size_t BytesPerKind = 256;
/// A line with an address in it has a line template of its own. After this many of a family, the rest are not examined.
constexpr int EnoughIdleRelatives = 16;

struct TextLine {
    std::string_view text;
    ScannedLine place;
};

/// Gives the lines that aren't empty. They end at LF, CR or NUL.
class LineSplitter {
public:
    explicit LineSplitter(std::string_view text)
        : m_text(text)
        , m_ends{text.find('\n'), text.find('\r'), text.find('\0')}
    {
    }

    std::optional<TextLine> next()
    {
        while (m_at < m_text.size()) {
            std::size_t& nearest = *std::ranges::min_element(m_ends);
            const std::size_t end = std::min(nearest, m_text.size());
            const TextLine line{m_text.substr(m_at, end - m_at),
                                {.line = m_breaks,
                                 .offset = static_cast<std::uint32_t>(m_at),
                                 .isUnfinished = nearest == std::string_view::npos || m_text[end] == '\0'}};
            m_at = end + 1;
            if (nearest != std::string_view::npos) {
                m_breaks += m_text[end] == '\n' ? 1 : 0;
                nearest = m_text.find(m_text[end], m_at);
            }
            if (!line.text.empty())
                return line;
        }
        return std::nullopt;
    }
    std::uint32_t breaks() const { return m_breaks; }

private:
    std::string_view m_text;
    std::array<std::size_t, 3> m_ends; ///< the next of each kind
    std::size_t m_at = 0;
    std::uint32_t m_breaks = 0;
};

std::uint8_t tailOf(std::string_view line, const Token& last)
{
    const std::string_view rest = line.substr(last.end);
    if (rest.empty()) {
        const std::string_view number = line.substr(last.begin);
        const std::size_t point = number.find('.');
        return static_cast<std::uint8_t>(
            std::min<std::size_t>(number.size() - (point == std::string_view::npos ? 0 : point), 100) + 1);
    }
    if (rest == "."
        || ((rest[0] | 0x20) == 'e' && (rest.size() == 1 || rest.substr(1) == "-" || rest.substr(1) == "+")))
        return 1;
    return rest.size() <= 3 && isLetter(rest.back()) ? ScannedLine::InUnit : ScannedLine::Closed;
}

/// The line template with one sign for each id, address or hash in it.
std::string familyOf(std::string_view lineTemplate)
{
    const auto isNumeric = [](char c) { return isDigit(c) || marker::isAny(c); };
    const auto isOfId = [&](char c) { return isNumeric(c) || ((c | 0x20) >= 'a' && (c | 0x20) <= 'f'); };
    std::string family;
    family.reserve(lineTemplate.size());
    while (!lineTemplate.empty()) {
        const auto length =
            std::max<std::size_t>(std::ranges::find_if_not(lineTemplate, isOfId) - lineTemplate.begin(), 1);
        const std::string_view word = lineTemplate.substr(0, length);
        if (length > 1 && std::ranges::any_of(word, isNumeric))
            family += '#';
        else
            family += word;
        lineTemplate.remove_prefix(length);
    }
    return family;
}

struct Interest {
    bool counts = false;
    bool hasLoss = false;
    bool hasOtherMetric = false;
};

Interest interestOf(const LinePart& part)
{
    Interest interest;
    // Bare ratios are taken for epochs and steps, but so many are a list, such as NCCL's trees.
    constexpr int MostBareRatios = 3;
    const auto isBareRatio = [](const LineField& field) {
        return field.totalToken != LineField::None && (field.name == ProgressField || field.name == "epoch");
    };
    const bool listsRatios = std::ranges::count_if(part.fields, isBareRatio) > MostBareRatios;
    for (const LineField& field : part.fields) {
        const FieldMeaning meaning = meaningOf(field.name, field.unit);
        if (!listsRatios || !isBareRatio(field)) {
            interest.counts |= meaning.role == Role::Counter || meaning.role == Role::Epoch
                               || field.name == ProgressField || field.column != LineField::None;
        }
        interest.hasLoss |= meaning.metric == metric::Loss && meaning.score > 0;
        interest.hasOtherMetric |=
            meaning.role == Role::Metric
            && (meaning.score > 0 || isEvaluation(field.name)
                || ((field.kind == marker::Real || field.totalToken != LineField::None) && namesResult(field.name))
                || (field.kind == marker::Real && namesPolicyCurve(field.name)));
    }
    interest.counts |= listsRatios && interest.hasLoss;
    return interest;
}

NamedTemplate templateOfPattern(const Dialect& dialect, const LineRule& rule)
{
    TemplatePart part{.fits = {{&dialect, &rule}}, .isFromPattern = true};
    for (const auto& [name, group] : rule.pattern->NamedCapturingGroups())
        part.line.fields.push_back(
            {.name = name, .token = static_cast<int>(part.line.fields.size()), .kind = marker::Real});
    return {{part}, part.line.fields.size()};
}

/// Among them there may well be a count of steps and a loss's weight.
bool listsAllSettings(std::string_view line)
{
    return std::ranges::any_of(std::array{"Namespace(", " PARAMETER ", "engine/trainer: "},
                               [line](const char* cue) { return line.find(cue) != std::string_view::npos; });
}

} // namespace

bool matchPattern(const LineRule& rule, std::string_view line, std::vector<Token>& tokens)
{
    std::vector<re2::StringPiece> groups(rule.pattern->NumberOfCapturingGroups() + 1);
    if (!rule.pattern->Match(line, 0, line.size(), RE2::UNANCHORED, groups.data(), static_cast<int>(groups.size())))
        return false;
    tokens.clear();
    for (const auto& [name, index] : rule.pattern->NamedCapturingGroups()) {
        const re2::StringPiece group = groups[index];
        const auto number = leadingNumber({group.data(), group.size()});
        if (!number)
            return false;
        const auto begin = static_cast<std::uint32_t>(group.data() - line.data());
        tokens.push_back({*number, begin, static_cast<std::uint32_t>(begin + group.size())});
    }
    return true;
}

ChunkScanner::ChunkScanner(const DialectCatalog& catalog, bool takesShortcuts)
    : m_catalog(catalog)
    , m_takesShortcuts(takesShortcuts)
{
}

ScannedChunk ChunkScanner::scan(const Chunk& chunk)
{
    ++m_chunkNumber;
    m_chunk = {.start = {.offset = chunk.offset}};
    m_lines.lines.clear();
    m_lines.numbers.clear();
    LineSplitter splitter(chunk.text);
    for (auto line = splitter.next(); line;) {
        auto following = splitter.next();
        while (following && line->text.size() <= MaxLineBytes) {
            const auto rest = continuationOf(line->text, following->text);
            if (!rest)
                break;
            m_joined = std::string(line->text).append(following->text.substr(*rest));
            line->text = m_joined;
            line->place.isUnfinished = following->place.isUnfinished;
            following = splitter.next();
        }
        scanLine(line->text, line->place);
        line = following;
    }
    m_chunk.lineBreaks = splitter.breaks();
    // The copy is of exact size, and the working vectors keep their room.
    ScannedLines copy{m_lines.lines};
    copy.numbers.resize(m_lines.numbers.size());
    std::ranges::copy(m_lines.numbers, copy.numbers.begin());
    m_chunk.kept = KeptLines(std::move(copy));
    return std::move(m_chunk);
}

void ChunkScanner::scanLine(std::string_view line, ScannedLine place)
{
    const Position position{place.offset, place.line};
    if (line.size() > MaxLineBytes) {
        m_chunk.notes.push_back({.kind = Note::Kind::OverlongLine, .position = position});
        return;
    }
    const std::size_t notesBefore = m_chunk.notes.size();
    const auto placeNotes = [&] {
        for (Note& note : std::span(m_chunk.notes).subspan(notesBefore))
            note.position = position;
    };
    // Two records are mostly followed by more, and then the search would be wasted.
    if (const std::vector<Note>* notes = m_recordsInRow < 2 ? m_knownChatter.find(line) : nullptr) {
        m_recordsInRow = 0;
        m_chunk.notes.insert(m_chunk.notes.end(), notes->begin(), notes->end());
        return placeNotes();
    }
    const std::string_view written = line;
    const std::size_t numbersBefore = m_lines.numbers.size();
    const auto [kind, tail] = readNumbers(line);
    m_chunk.stepLines += kind->isStepLine ? 1 : 0;
    if (kind->hasNotes) {
        m_catalog.noteRules->read(line, kind->isStepLine, m_chunk.notes);
        placeNotes();
    }
    const bool isChatter = m_takesShortcuts && !kind->mayHoldRecord();
    m_recordsInRow = isChatter ? 0 : m_recordsInRow + 1;
    // Only now is it known whether a line that was not examined says anything.
    const bool isSilent =
        kind == &m_chatter ? m_chunk.notes.size() == notesBefore && !hasNotesWithoutZeros(line) : !kind->hasNotes;
    if (isChatter && !isSilent)
        m_knownChatter.addNotes(written, std::span(m_chunk.notes).subspan(notesBefore));
    else if (isChatter)
        m_knownChatter.addSilent(written);
    if (kind->named) {
        place.tail = tail;
        store(*kind->named, place);
    } else {
        m_lines.numbers.resize(numbersBefore);
    }
    for (const auto& [rule, named] : kind->patterns) {
        if (matchPattern(*rule, line, m_groups)) {
            place.tail = tailOf(line, std::ranges::max(m_groups, {}, &Token::end));
            store(*named, place);
            storeNumbers(m_groups);
        }
    }
}

ChunkScanner::KnownLine ChunkScanner::readNumbers(std::string_view& line)
{
    if (const KnownLine* known = m_fixedTemplates.read(line, m_lines.numbers))
        return *known;
    const LineKind* kind = recentKindOf(line);
    const std::size_t kindCount = m_kinds.size();
    if (!kind) {
        line = cleanLine(line, m_cleaned);
        if (const KnownLine* known =
                line.data() == m_cleaned.data() ? m_fixedTemplates.read(line, m_lines.numbers) : nullptr)
            return *known;
        kind = &kindOf(line);
    }
    const KnownLine known{kind, kind->named ? tailOf(line, m_tokens.back()) : ScannedLine::Closed};
    // A kind of line that comes only once is not worth a fixed template.
    if (m_takesShortcuts && m_kinds.size() == kindCount && kind->mayHoldRecord())
        m_fixedTemplates.learn(line, m_tokens, known);
    storeNumbers(m_tokens);
    return known;
}

const ChunkScanner::LineKind* ChunkScanner::recentKindOf(std::string_view line)
{
    if (!m_takesShortcuts)
        return nullptr;
    for (const LineKind* kind : m_recent) {
        if (kind && kind->matcher.match(line, m_tokens))
            return kind;
    }
    return nullptr;
}

const ChunkScanner::LineKind& ChunkScanner::kindOf(std::string_view line)
{
    if (const LineKind* recent = line.data() == m_cleaned.data() ? recentKindOf(line) : nullptr)
        return *recent;
    lexLine(line, m_template, m_tokens);
    auto found = m_kinds.find(m_template);
    if (found == m_kinds.end()) {
        const std::string family = familyOf(m_template);
        if (m_takesShortcuts && m_idleRelatives[family] >= EnoughIdleRelatives)
            return m_chatter;
        m_kindBytes += m_template.size() + BytesPerKind;
        if (m_kindBytes > MostKindBytes) {
            m_kinds.clear();
            m_recent = {};
            m_idleRelatives.clear();
            m_fixedTemplates.clear();
            m_kindBytes = 0;
        }
        found = m_kinds.emplace(m_template, examine(line)).first;
        const LineKind& kind = found->second;
        int& idle = m_idleRelatives[family];
        idle = kind.mayHoldRecord() || idle < 0 ? -1 : idle + 1;
    }
    std::shift_right(m_recent.begin(), m_recent.end(), 1);
    m_recent.front() = &found->second;
    return found->second;
}

ChunkScanner::LineKind ChunkScanner::examine(std::string_view line)
{
    LineKind kind{TemplateMatcher(m_template)};
    std::vector<DialectLine> possible;
    for (const Dialect& dialect : m_catalog.dialects) {
        for (const LineRule& rule : dialect.lines) {
            if (line.find(rule.text) == std::string_view::npos)
                continue;
            if (rule.pattern)
                kind.patterns.emplace_back(&rule, share(templateOfPattern(dialect, rule)));
            else
                possible.push_back({&dialect, &rule});
        }
    }

    NamedTemplate named{.tokenCount = m_tokens.size()};
    bool hasLoss = false;
    for (LinePart& linePart : partsOf(m_template)) {
        TemplatePart part{std::move(linePart)};
        std::vector<std::string> names;
        names.reserve(part.line.fields.size());
        for (const LineField& field : part.line.fields)
            names.push_back(normalName(field.name));
        for (const DialectLine& candidate : possible) {
            const bool fitsAlready = !part.fits.empty() && part.fits.back().dialect == candidate.dialect;
            if (!fitsAlready && candidate.rule->fits(names))
                part.fits.push_back(candidate);
        }
        const Interest interest = interestOf(part.line);
        kind.isStepLine |= part.line.isBar || std::ranges::any_of(part.fits, [](const DialectLine& fit) {
                               return fit.rule->role != LineRule::Role::Ignored;
                           });
        kind.isStepLine |= interest.counts && interest.hasLoss && !listsAllSettings(line);
        hasLoss |= interest.hasLoss;
        if (interest.counts || interest.hasOtherMetric || !part.fits.empty())
            named.parts.push_back(std::move(part));
    }

    std::vector<Note> notes;
    m_catalog.noteRules->read(line, kind.isStepLine, notes);
    // A later line of this kind may have NaN for its loss.
    kind.hasNotes = !notes.empty() || (!kind.isStepLine && (hasLoss || hasNotesWithoutZeros(line)));
    const bool isDump = std::ranges::find(notes, Note::Kind::DumpedSetting, &Note::kind) != notes.end();
    const bool isOnlySettings = isDump && (notes.size() > 1 || line.find(" ..") != std::string_view::npos);
    if (!named.parts.empty() && !isOnlySettings)
        kind.named = share(std::move(named));
    return kind;
}

// `exit code 0` says nothing, but a later line of its template may have another code.
bool ChunkScanner::hasNotesWithoutZeros(std::string_view line) const
{
    std::string other(line);
    for (const Token& token : m_tokens) {
        if (token.value == 0 && token.end == token.begin + 1)
            other[token.begin] = '1';
    }
    std::vector<Note> notes;
    if (other != line)
        m_catalog.noteRules->read(other, false, notes);
    return !notes.empty();
}

ChunkScanner::SharedTemplate* ChunkScanner::share(NamedTemplate named)
{
    SharedTemplate& shared = m_namedTemplates[named];
    if (!shared.named)
        shared.named = std::make_shared<const NamedTemplate>(std::move(named));
    return &shared;
}

void ChunkScanner::store(SharedTemplate& named, ScannedLine place)
{
    if (named.chunkNumber != m_chunkNumber) {
        named.chunkNumber = m_chunkNumber;
        named.index = static_cast<std::uint32_t>(m_chunk.namedTemplates.size());
        m_chunk.namedTemplates.push_back(named.named);
    }
    place.templateIndex = named.index;
    m_lines.lines.push_back(place);
}

void ChunkScanner::storeNumbers(const std::vector<Token>& tokens)
{
    const auto first = std::ssize(m_lines.numbers);
    m_lines.numbers.resize(first + tokens.size());
    std::ranges::transform(tokens, m_lines.numbers.begin() + first, &Token::value);
}

} // namespace lockstep
