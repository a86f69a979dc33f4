#include "models/readers/files/FormatReader.h"

#include "models/readers/formats/FileNames.h"
#include "models/readers/formats/other/OtherFiles.h"
#include "models/readers/formats/outputs/FieldNames.h"
#include "models/run/OutputSet.h"
#include "models/run/Recording.h"
#include "models/sources/Archive.h"
#include "models/sources/LineReader.h"
#include "models/sources/OpenSource.h"
#include "models/sources/Streams.h"

namespace lockstep {
namespace {

bool leavesToNextFormat(const Contents& contents, OpenFile& file)
{
    // A log's lines can be wrapped in JSON or set in columns, as `docker logs` and pipe-separated loggers do.
    const bool mayBeLog =
        contents.skip.is(Skip::UnknownFields, Skip::NoValues) && (file.options.isNamed || file.extension == "log");
    return contents.items.empty()
           && (contents.skip.is(Skip::None)
               || (mayBeLog && file.isText() && file.text().find("loss") != std::string::npos));
}

void noteWhatItShows(FileContents& file, std::string_view head)
{
    if (file.items.empty()) {
        // A lone value, as in a file called exit_code, means something only with that name.
        const bool isValue = trimmed(head).find_first_of(" \n") == std::string_view::npos;
        file.signs = jobSignsOf(isValue ? stemOf(file.path).append("=").append(head) : head);
        file.isProse = isProse(head);
    }
    if (file.fragment || file.skip.is(Skip::Settings) || (file.has<Run>() && !file.mayHoldAnswers))
        return;
    const JsonValue record = firstRecordOf(head);
    for (const JsonValue& field : record.items) {
        file.fields.push_back(field.key);
        file.hasWordyFields = file.hasWordyFields || couldBeReply(field) || isInputField(field);
    }
    // One number may be a label; two may be a step and a loss.
    const auto isNumber = [](const JsonValue& field) { return field.asNumber().has_value(); };
    file.hasWordyFields = file.hasWordyFields && std::ranges::count_if(record.items, isNumber) < 2;
    std::ranges::sort(file.fields);
    if (file.skip.is(Skip::UnknownFields, Skip::Json, Skip::NoAnswers) && !namesASide(file.path)
        && std::ranges::any_of(file.fields, isQuestionField) && std::ranges::none_of(record.items, couldBeReply))
        file.skip = {Skip::Prompts, Message("not-a-log/prompts")};
}

// A set of answers counts the damage among its lost records.
void warnOfDamage(Contents& contents, const Message& damage)
{
    // A trace that lacks its end says so itself.
    if (contents.profile.recording && contents.profile.recording->isCut)
        return;
    if (contents.items.empty())
        throw ReadError(damage);
    for (Item& item : contents.items) {
        ItemInfo info = *item;
        info.findings.push_back(badRecord(Message("bad-record/damaged-file")));
        item = item.is<OutputFile>() ? item : item.with(std::move(info));
    }
}

} // namespace

FormatReader::FormatReader(OpenFile file, std::span<const Format> formats)
    : m_file(std::move(file))
{
    // Most files that are named like weights or pictures are binary, which their first bytes show.
    constexpr std::size_t GlanceBytes = 512;
    const bool mayBeText =
        m_file.options.isNamed || !isNeverLog(m_file.path)
        || (looksLikeText(m_file.head(GlanceBytes)) && m_file.isText() && mayBeMisnamedLog(m_file.path, m_file.text()));
    for (const Format& format : formats) {
        if ((format.input != Format::Input::Bytes && !mayBeText)
            || (format.input == Format::Input::Text && !m_file.isText()))
            continue;
        const Match match = format.probe(m_file);
        if (match.blocks)
            m_lines.subscribe(match.blocks);
        if (match.score != Score::None)
            m_candidates.push_back({&format, match});
        if (match.score == Score::Certain)
            break;
    }
    std::ranges::stable_sort(m_candidates, std::greater(), [](const Candidate& one) { return one.match.score; });
    if (m_candidates.empty())
        return;
    m_chosen = &m_candidates.front();
    m_isArchive = m_chosen->match.score == Score::Weak && Archive::isArchive(m_file.head(Archive::HeadBytes));
    m_hasHole = m_chosen->format->input == Format::Input::Text && startsWithHole(m_file.head());
    m_growth = findGrowth();
}

FormatReader::Growth FormatReader::findGrowth()
{
    if (m_chosen->format->input != Format::Input::Text)
        return m_chosen->match.canContinue ? Growth::Records : Growth::Rewritten;
    // In UTF-16 a line break is not one byte.
    if (!m_hasHole && m_file.head(4).find_first_of(std::string_view("\0\xFF", 2)) != std::string_view::npos)
        return Growth::Rewritten;
    return hasColumns() && trimmed(m_file.text()).find_first_of("{[") == 0 ? Growth::Json : Growth::Lines;
}

FileContents FormatReader::read()
{
    Contents contents;
    for (const Candidate& candidate : m_candidates) {
        Contents next = readWith(candidate);
        // If nothing gives an item, the best format's reason is the truest.
        if (!next.items.empty() || contents.skip.is(Skip::None)) {
            contents = std::move(next);
            m_chosen = &candidate;
        }
        if (!leavesToNextFormat(contents, m_file))
            break;
    }
    return finish(std::move(contents));
}

Contents FormatReader::readWith(const Candidate& candidate)
{
    if (MemoryStream nothing(""); candidate.format->input == Format::Input::Head)
        return candidate.match.reader(nothing);
    if (candidate.format->input == Format::Input::Bytes)
        return candidate.match.reader(*m_file.takeBytes());
    m_file.text(); // before the reader takes it
    m_lines.restart(m_file.takeText());
    return feed(candidate);
}

FileContents FormatReader::readMore(const Source& source, std::shared_ptr<ByteStream> more, std::stop_token stop)
{
    m_file.source = source;
    m_file.options.stop = std::move(stop);
    if (m_chosen->format->input != Format::Input::Text)
        return finish(m_chosen->match.reader(*more));
    m_lines.append(decodeText(std::move(more)));
    return finish(feed(*m_chosen));
}

Contents FormatReader::feed(const Candidate& candidate)
{
    if (candidate.format->hasColumns && candidate.match.score == Score::Likely)
        m_lines.ruleOutOtherLogs();
    Contents contents = candidate.match.reader(m_lines);
    m_lines.finish();
    if (contents.profile.recording)
        return contents;
    const bool isUnexplained =
        contents.has<Run>() || !contents.skip.is(Skip::None, Skip::Document, Skip::Prompts, Skip::BrokenServing);
    if (isUnexplained && !contents.dump && contents.hasOnlyRuns() && !contents.hasLoss()) {
        if (const auto reason = reasonFromWords(m_file.text()))
            return {.skip = *reason};
    }
    return contents;
}

FileContents FormatReader::finish(Contents contents)
{
    const bool isText = m_chosen && m_chosen->format->input == Format::Input::Text;
    if (isText)
        m_lines.addBlocksTo(contents);
    if (const auto damage = m_file.damage())
        warnOfDamage(contents, *damage);
    m_file.close();
    FileContents file{std::move(contents), m_file.source, m_file.path};
    if (isText && !file.dump)
        noteWhatItShows(file, m_file.text());
    m_canContinue = m_file.options.mayGrow && m_chosen && m_chosen->match.canContinue && !m_hasHole
                    && m_growth != Growth::Rewritten && file.hasOnlyRuns() && (file.has<Run>() || file.fragment);
    return file;
}

bool needsNoDialect(const Source& source)
{
    constexpr std::size_t SampleBytes = 1 << 20;
    const auto sample = std::make_shared<PeekStream>(std::make_shared<FileSlice>(openBytes(source), SampleBytes));
    const OpenFile file(source, sample, std::make_shared<ReadBudget>(source.size), {.isNamed = true});
    FormatReader reader(file);
    if (!reader.hasColumns())
        return false;
    // JSON without series may be a log's lines in a wrapping.
    if (reader.growth() != FormatReader::Growth::Json || file.extension.starts_with("json"))
        return true;
    return reader.read().has<Run>() && reader.hasColumns();
}

} // namespace lockstep
