#include "models/readers/formats/json/JsonReader.h"

#include "models/readers/formats/json/JsonRecords.h"
#include "models/readers/formats/json/LongRecordList.h"
#include "models/readers/formats/text/TrailingLines.h"
#include "models/readers/records/BadRecords.h"
#include "models/sources/Encoding.h"
#include "models/sources/LineReader.h"

#include <re2/re2.h>

#include <algorithm>
#include <utility>

namespace lockstep {
namespace {

bool opensObject(std::string_view line)
{
    return line.starts_with('{') && trimmed(line.substr(1)).starts_with('"');
}

bool isComment(std::string_view line)
{
    return line.starts_with('#') || line.starts_with("//") || line.starts_with("```");
}

bool isJsonLines(std::string_view head)
{
    std::size_t objects = 0;
    std::size_t others = 0;
    for (const SourceLine& line : splitLines(head)) {
        const std::string_view text = trimmed(line.text);
        if (opensObject(text) && (text.ends_with('}') || !line.isEnded))
            ++objects;
        else if (!text.empty() && !isComment(text))
            ++others;
    }
    return objects >= 2 && objects >= others * 4 && !trimmed(head).starts_with('[');
}

Message messageOf(const JsonParser::Error& error)
{
    return error.isCutOff ? Message("bad-record/cut-off") : Message("bad-record/json");
}

bool holdsLoss(const JsonValue& value)
{
    return value.isNumber() ? value.key.find("loss") != std::string::npos : std::ranges::any_of(value.items, holdsLoss);
}

/// Takes what a record says in words. A logged error need not be the job's end, but an event of that name is.
void listenTo(const JsonValue& record, TrailingLines& words)
{
    static const RE2 failed("(?i)(?:(?:train(?:ing)?|run|job)[_ .-])?(?:fail(?:ed|ure)?|crash(?:ed)?|error|exception|"
                            "fatal|abort(?:ed)?|killed|oom)");
    static const RE2 noError(R"((?i)none|null|no|false|ok|n/a|nan|[-+.\de%]+)");
    static const RE2 fatal("(?i)fatal|critical");
    if (!words.empty() && holdsLoss(record))
        words.clear();
    std::string_view said;
    bool hasFailed = false;
    for (const JsonValue& member : record.items) {
        if (!member.isString() || member.text.empty())
            continue;
        const std::string_view key = member.key;
        if (key == "message" || key == "msg" || key == "error" || key == "exception" || key == "traceback"
            || key == "exc_info" || key == "reason") {
            said = member.text;
            words.add(said, record.position);
            hasFailed = hasFailed
                        || ((key == "error" || key == "exception") && record["level"].isNull()
                            && record["levelname"].isNull() && !RE2::FullMatch(member.text, noError));
        } else if (const bool isLevel = key == "level" || key == "levelname" || key == "severity";
                   isLevel || key == "event" || key == "status" || key == "state" || key == "type") {
            hasFailed = hasFailed || RE2::FullMatch(member.text, isLevel ? fatal : failed);
            said = said.empty() && hasFailed ? member.text : said;
        }
    }
    if (hasFailed)
        words.addFailure(said, record.position);
}

class JsonLinesReader final : public RecordReader {
public:
    void read(ByteStream& text) override
    {
        constexpr std::size_t PieceBytes = 1 << 17;
        PieceReader pieces(text, PieceBytes);
        for (LinePiece piece; !m_collector.hasGivenUp() && pieces.next(piece);) {
            piece.throwIfOverlong(m_position.line);
            while (!piece.text.empty() && !m_collector.hasGivenUp())
                readLine(takeLine(piece.text, m_position));
        }
    }

    Reading snapshot() const override
    {
        Reading reading = m_collector.snapshot();
        for (Run& run : reading.runs)
            run.config.merge(configFromArguments(m_settings, Origin::Log));
        m_badRecords.reportTo(reading);
        m_trailingLines.reportTo(reading);
        return reading;
    }

private:
    void readLine(const SourceLine& line)
    {
        if (isComment(line.text))
            return;
        JsonParser parser(line.text, line.position);
        while (!parser.rest().empty()) {
            const JsonValue record = parser.next();
            if (parser.error()) {
                m_trailingLines.add(line.text, line.position);
                return m_badRecords.note(messageOf({.isCutOff = !line.isEnded}), line.position);
            }
            listenTo(record, m_trailingLines);
            if (std::exchange(m_isFirst, false) && isSettingsRecord(record))
                m_settings = settingsIn(record);
            else if (record.isObject())
                addRecord(m_collector, record);
        }
    }

    RecordCollector m_collector{"json"};
    BadRecords m_badRecords;
    TrailingLines m_trailingLines;
    std::vector<Argument> m_settings;
    Position m_position{.line = 1}; ///< of the next line
    bool m_isFirst = true;
};

Reading readDocuments(ByteStream& stream, std::string_view path)
{
    TrailingLines words;
    LongRecordList longList(stream, [&](const JsonValue& record) { listenTo(record, words); });
    JsonParser parser = longList.parserOfRest();
    JsonValue all{.kind = JsonValue::Kind::Array};
    while (!parser.error() && !parser.rest().empty())
        all.items.push_back(parser.next(parser.valueCount()));
    const bool isOneLine = path.ends_with(".jsonl") && all.items.size() == 1 && all.items[0].isObject();
    const JsonValue& root = all.items.size() == 1 && !isOneLine ? all.items.front() : all;
    if (root.isArray()) {
        for (const JsonValue& record : root.items)
            listenTo(record, words);
    }
    Reading reading = seriesIn(root, path, all.items.empty() ? ReadList() : longList.complete(all.items.front()));
    if (reading.runs.empty() && !parser.error()) {
        reading.settings = settingsIn(root);
        if (!reading.settings.empty())
            reading.whyNoRuns = {Skip::Settings, Message("not-a-log/settings")};
    }
    if (!root.isArray())
        listenTo(root, words);
    if (const auto& error = parser.error(); error && !error->textFromLine.empty())
        words.add(error->textFromLine, error->position);
    words.reportTo(reading);
    if (const auto& error = parser.error()) {
        BadRecords badRecords;
        badRecords.note(messageOf(*error), error->position);
        reading.whyNoRuns = {};
        badRecords.reportTo(reading);
    }
    return reading;
}

// Vocabularies, traces and data sets are large, and aren't worth holding in memory to find that out.
bool isLargeAndForeign(std::string_view head)
{
    static const RE2 telling(R"re((?i)"[^"]{0,30}(?:loss|step|iter|epoch|损失)[^"]{0,30}"\s*:)re");
    static const RE2 foreign(R"re("(?:traceEvents|weight_map|added_tokens)")re");
    const auto letters = std::ranges::count_if(head, [](char c) { return static_cast<unsigned char>(c) > '9'; });
    return head.size() >= TextSampleBytes
           && (RE2::PartialMatch(head, foreign)
               || (letters * 3 > std::ssize(head) && !RE2::PartialMatch(head, telling)));
}

bool isJsonDocument(std::string_view head)
{
    JsonParser parser(head);
    if (!parser.rest().starts_with('{') && !parser.rest().starts_with('['))
        return false;
    const JsonValue first = parser.next();
    const auto& error = parser.error();
    // A fault far into a document is damage, but "[12:00:01] step 1" is no JSON at all.
    if (error)
        return error->isCutOff || (first.isObject() && opensObject(trimmed(head)) && error->position.line > 1)
               || (!first.items.empty() && first.items[0].isObject() && !first.items[0].items.empty());
    while (!parser.error() && parser.rest().starts_with('{'))
        parser.next();
    return parser.rest().empty();
}

} // namespace

Match probeJson(OpenFile& file)
{
    if (file.isForDialect())
        return {};
    if (isJsonLines(file.text()))
        return matchRecords(Score::Likely, std::make_shared<JsonLinesReader>());
    if (!isJsonDocument(file.text()))
        return {};
    if (isLargeAndForeign(file.text()))
        return matchWith(Score::Likely, {.skip = {Skip::Json, Message("not-a-log/json")}});
    return {Score::Likely, [&file](ByteStream& text) { return contentsOf(readDocuments(text, file.path)); }};
}

} // namespace lockstep
