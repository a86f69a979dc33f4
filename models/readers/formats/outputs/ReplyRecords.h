#pragma once

#include "models/readers/formats/outputs/OutputBuilder.h"
#include "models/readers/json/JsonValue.h"

namespace lockstep {

/// The first of these members that is not null.
const JsonValue& firstOf(const JsonValue& record, std::initializer_list<std::string_view> names);
/// Equal for equal values, whatever the order of their keys.
std::string textOf(const JsonValue& value);
/// Servers write it under one of three names or, the same text, under several.
std::string reasoningOf(const JsonValue& message);
std::string callsOf(const JsonValue& message);
Finish finishOf(const JsonValue& reason);

/// Turns records into replies, whether they were JSON, printed by Python or rows of a table.
class ReplyRecords {
public:
    enum class Context {
        Records, ///< every record of the file should be an answer
        Log, ///< among other lines, where only an engine's own forms count
        Event, ///< a server-sent event
    };

    /// Returns false if the record holds no answer.
    bool read(const JsonValue& record, Position position, Context context = Context::Records);
    /// One of lmdeploy's Response objects.
    void readLmdeploy(const JsonValue& record, Position position);
    /// One of vLLM's RequestOutput objects.
    void readVllm(const JsonValue& record, Position position);

    /// The engine whose form the records have; empty when they only have common names.
    const std::string& engine() const { return m_engine; }
    /// Whether the records with common names are answers, as far as their content shows.
    bool arePlausible() const { return m_hasWords && m_plain >= m_others; }

    OutputBuilder builder;
    bool sawTraining = false;

private:
    bool readRecord(const JsonValue& record, Reply reply);
    bool readPlain(const JsonValue& record, Reply reply);
    void readChoices(const JsonValue& record, const Reply& common);
    void readSglang(const JsonValue& record, Reply reply);
    void readTgi(const JsonValue& record, Reply reply);
    void readResponse(const JsonValue& record, Reply reply);
    void readHarness(const JsonValue& record, Position position);
    bool takeTokens(const JsonValue& ids, const JsonValue& logprobs, const JsonValue& top, Reply& reply);
    void fail(Reply reply, std::string cause);
    void recognise(const char* engine);

    std::string m_engine;
    Context m_context = Context::Records;
    std::size_t m_plain = 0;
    std::size_t m_others = 0;
    bool m_hasWords = false;
    std::unordered_map<std::size_t, std::string> m_firstFilters; ///< of lm-eval's documents, by their hashes
};

} // namespace lockstep
