#pragma once

#include "models/readers/records/BadRecords.h"
#include "models/run/OutputSet.h"

#include <unordered_map>

namespace lockstep {

/// One choice of one record, or a streamed part of it.
struct Reply {
    OutputPrompt prompt;
    Answer answer;
    std::string reasoning; ///< apart from the answer's text until a stream is whole
    Finish finish = Finish::Unstated;
    std::optional<std::int64_t> request;
    Position position;
    std::vector<RivalField> rivals;
    bool isPlainField = false;
};

/// How a record says that more of its answer follows.
enum class Chunk {
    Possible, ///< it has no finish reason yet, which some scripts never record
    Added, ///< it is a piece of a stream
    Cumulative, ///< it is a piece of a stream that may repeat all before it
};

/// Collects one file's replies into a set, storing equal answers, prompts and tokens once.
class OutputBuilder {
public:
    std::uint32_t token(std::optional<std::int64_t> id, const std::string* text);

    /// The replies that follow, up to the next call, answer one request.
    void beginRequest() { m_isNewRequest = true; }
    void add(Reply reply);
    /// The last chunk of a stream is the one with a finish. A stream without it counts as a failed request.
    void addChunk(const std::string& stream, Reply reply, Chunk kind);
    /// A record that may have been an answer. It keeps its place in the order of requests.
    void lose(Message message, Position position);
    /// A line that can't have been an answer.
    void passOver(Message message, Position position) { m_badRecords.note(std::move(message), position); }
    /// A warning about the whole set. Of those with one code the first counts.
    void doubtOnce(Message message, Position position);
    /// Prompts of unequal length can't be one prompt.
    void notePromptLength(double tokens);
    /// Those of the first few requests tell a copy from a rerun.
    bool wantsLatency() const { return m_set.responses.size() < 16; }
    void noteLatency(double latency) { m_set.latencies.push_back(static_cast<float>(latency)); }
    /// Of settings with one name the first counts.
    void state(const std::string& name, const std::string& text, std::uint32_t line);

    OutputFile finish(const std::string& format) &&;

private:
    struct Stream {
        std::vector<Reply> chunks; ///< one, unless they may turn out to be whole answers
        Chunk kind = Chunk::Possible;
    };

    std::uint32_t answerIndex(Answer answer);
    void endStreams();
    void orderRequests();

    OutputSet m_set;
    BadRecords m_badRecords;
    std::vector<Finding> m_doubts;
    std::string m_key;
    std::unordered_map<std::string, std::uint32_t> m_tokens;
    std::unordered_map<std::string, std::uint32_t> m_prompts;
    std::unordered_multimap<std::uint64_t, std::uint32_t> m_answers;
    std::map<std::string, Stream> m_streams;
    std::map<std::string, Argument> m_settings;
    std::optional<std::pair<double, double>> m_promptLengths;
    std::uint32_t m_requests = 0;
    std::size_t m_numbered = 0; ///< responses with a printed index
    std::size_t m_extraChoices = 0;
    std::size_t m_joinedStreams = 0;
    bool m_isNewRequest = true;
    bool m_sawFinish = false;
};

} // namespace lockstep
