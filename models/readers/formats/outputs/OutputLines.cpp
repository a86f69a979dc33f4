#include "models/readers/formats/outputs/EngineSettings.h"
#include "models/readers/formats/outputs/OutputLayouts.h"
#include "models/readers/formats/outputs/PrintedResponses.h"
#include "models/readers/formats/outputs/PythonValue.h"

#include <re2/re2.h>

#include <utility>

namespace lockstep {
namespace {

using Context = ReplyRecords::Context;

class RecordLines {
public:
    RecordLines(bool isLog, ReplyRecords& records)
        : m_isLog(isLog)
        , m_records(records)
    {
    }

    void read(const SourceLine& line)
    {
        static const RE2 opening(R"(\{\s*["'])");
        std::string_view text = trimmed(line.text);
        const bool isEvent = text.starts_with("data:");
        if (isEvent)
            text = trimmed(text.substr(5));
        if (text.empty() || text == "[DONE]")
            return;
        // In a log, a record may follow a logger's prefix.
        re2::StringPiece start;
        if (m_isLog && hasEngineField(text) && opening.Match(text, 0, text.size(), RE2::UNANCHORED, &start, 1))
            readRecords(text.substr(start.data() - text.data()), line, isEvent ? Context::Event : Context::Log);
        else if ((!m_isLog || isEvent) && (text.starts_with('{') || text.starts_with("[{")))
            readRecords(text, line, isEvent ? Context::Event : Context::Records);
        else
            readOther(text, line);
    }

private:
    static bool hasEngineField(std::string_view text)
    {
        static const RE2 field(R"(["'](?:choices|custom_id|meta_info|generated_text|generate_token_len)["']\s*:|)"
                               R"(^\{\s*["'](?:error["']|object["']\s*:\s*["']error|text["']|id["']))");
        return RE2::PartialMatch(text, field);
    }

    void readRecords(std::string_view text, const SourceLine& line, Context context)
    {
        JsonParser parser(text, line.position);
        while (!text.empty()) {
            std::optional<JsonValue> record;
            bool isCutOff = !line.isEnded;
            if (text.starts_with("{'") || text.starts_with("[{'")) {
                record = takePythonValue(text);
            } else {
                parser.skipTo(text);
                record = parser.next();
                text = parser.rest();
                if (const auto& error = parser.error()) {
                    isCutOff = isCutOff && error->isCutOff;
                    record.reset();
                }
            }
            if (!record) {
                return m_records.builder.lose(isCutOff ? Message("bad-record/cut-off") : Message("bad-record/json"),
                                              line.position);
            }
            if (!m_records.read(*record, line.position, context) && !m_isLog)
                m_records.builder.passOver(Message("bad-record/no-answer"), line.position);
            text.remove_prefix(std::min(text.find_first_not_of(m_isLog ? ",] \t" : ", \t"), text.size()));
            if (m_isLog && !text.starts_with('{'))
                return;
        }
    }

    void readOther(std::string_view text, const SourceLine& line)
    {
        static const RE2 loss(R"((?i)loss\W{1,4}(?:\d|nan))");
        static const RE2 pieceOfRecord(R"([{}]|"\s*:)");
        static const RE2 pieceOfResponse(
            R"re(['"], generate_token_len=\d|outputs=\[CompletionOutput\(|"(?:choices|meta_info|generated_text)"\s*:)re");
        static const RE2 refusal(
            R"((?i)error|exception|fail|timed? ?out|refused|gateway|unavailable|too many requests|)"
            R"(not found|unauthori[sz]ed|forbidden|curl: \(|<html|错误|失败|超时)");
        noteCrash(text, line.position);
        m_records.sawTraining = m_records.sawTraining || RE2::PartialMatch(text, loss);
        stateLoggedSettings(text, line.position.line, m_records.builder);
        if (m_isLog && RE2::PartialMatch(text, pieceOfResponse))
            m_records.builder.lose(Message("bad-record/response"), line.position);
        if (m_isLog || text.starts_with('#') || text.starts_with("//") || text.starts_with("```") || text == "\x1A")
            return;
        if (RE2::PartialMatch(text, pieceOfRecord))
            m_records.builder.lose(Message("bad-record/json"), line.position);
        else if (RE2::PartialMatch(text, refusal))
            m_records.builder.lose(Message("bad-record/error-text").with("text", excerpt(text)), line.position);
        else
            m_records.builder.passOver(Message("bad-record/no-answer"), line.position);
    }

    // Python also prints a traceback for what it ignores while shutting down.
    void noteCrash(std::string_view text, Position position)
    {
        static const RE2 crash(R"(Traceback \(most recent call last\)|Segmentation fault|core dumped|)"
                               R"((?:CUDA|NPU|HIP) out of memory|^Killed$)");
        if (!std::exchange(m_isIgnoring, text.find("Exception ignored") != std::string_view::npos)
            && RE2::PartialMatch(text, crash))
            m_records.builder.doubtOnce(Message("engine-crashed"), position);
    }

    bool m_isLog;
    bool m_isIgnoring = false;
    ReplyRecords& m_records;
};

} // namespace

void readOutputLines(ByteStream& text, bool isLog, bool stopAtTraining, ReplyRecords& records)
{
    LineReader lines(text);
    PrintedResponses printed(records);
    RecordLines others(isLog, records);
    while (const auto line = lines.next()) {
        if (!isLog || !printed.read(*line))
            others.read(*line);
        if (stopAtTraining && records.sawTraining)
            return;
    }
    printed.finish();
}

} // namespace lockstep
