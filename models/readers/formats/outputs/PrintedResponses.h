#pragma once

#include "models/readers/formats/outputs/ReplyRecords.h"
#include "models/sources/LineReader.h"

namespace lockstep {

/// Finds lmdeploy's Response objects among the lines of a log: `Response(text='…', …)`, and the newer form with
/// `text=` and then one `key=value` to a line. Also vLLM's `RequestOutput(request_id=…)`.
class PrintedResponses {
public:
    explicit PrintedResponses(ReplyRecords& records);

    /// Returns false for a line that isn't known to be part of an answer.
    bool read(const SourceLine& line);
    void finish();

private:
    enum class Part { None, Call, Text, Fields };

    bool readCalls(std::string_view text, Position position);
    bool continueCall(std::string_view& text);
    void endCall();
    bool startText(std::string_view text, Position position, bool isCertain);
    bool readField(std::string_view text, Position position);
    void endText();
    void endFields();
    void lose();

    ReplyRecords& m_records;
    Part m_part = Part::None;
    Position m_start;
    std::string m_text;
    JsonValue m_fields;
    std::uint32_t m_lastLine = 0;
    int m_depth = 0;
    /// `text=` in the middle of a line may be an engine's chatter; only the fields after it prove an answer.
    bool m_isCertain = false;
    bool m_isBroken = false;
};

} // namespace lockstep
