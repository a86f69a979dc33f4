#pragma once

#include "models/run/Item.h"

#include <limits>
#include <optional>
#include <span>

namespace lockstep {

/// An entry of a set's vocabulary. Engines record the id, the text or both.
struct OutputToken {
    std::optional<std::int64_t> id;
    std::optional<std::string> text;

    bool operator==(const OutputToken&) const = default;
};

/// One of the most likely tokens at a position.
struct TopToken {
    std::uint32_t token = 0; ///< index into OutputSet::vocabulary
    float logprob = 0;

    bool operator==(const TopToken&) const = default;
};

/// Stands where an engine wrote null or the placeholder -9999. NaN is a value, and a fault.
inline constexpr double NoLogprob = std::numeric_limits<double>::infinity();

/// What was generated. Responses that are equal in all of this share one.
struct Answer {
    std::string text; ///< UTF-8
    std::vector<std::uint32_t> tokens; ///< indices into OutputSet::vocabulary; empty when not recorded
    std::vector<double> logprobs; ///< by position; empty when not recorded
    std::vector<TopToken> top; ///< of all positions, one after another
    std::vector<std::uint32_t> topEnds; ///< by position, where its part of `top` ends; empty when not recorded

    /// The most likely first.
    std::span<const TopToken> topAt(std::size_t position) const
    {
        if (position >= topEnds.size())
            return {};
        const std::uint32_t start = position == 0 ? 0 : topEnds[position - 1];
        return std::span(top).subspan(start, topEnds[position] - start);
    }
};

/// What a file says was asked. Either part may be empty, or both.
struct OutputPrompt {
    std::string id;
    std::string text;

    bool isUnnamed() const { return id.empty() && text.empty(); }
};

/// Why generation ended.
enum class Finish : std::uint8_t { Unstated, Stop, Length, Failed };

/// A field of a record that may be what the model said, though another was read as that.
struct RivalField {
    std::string name;
    std::size_t hash = 0; ///< of its text
    bool isNamedLikeReply = false;
    bool isOtherOutput = false; ///< named like what a model makes, with words that don't hold the reply
};

/// One answer to one request. A request for n choices gives n of them.
struct OutputResponse {
    std::uint32_t prompt = 0; ///< index into OutputSet::prompts
    std::uint32_t answer = 0; ///< index into OutputSet::answers; a failed request's has the error as its text
    std::int64_t request = 0; ///< the index that the engine printed, or else `order`
    std::uint32_t order = 0; ///< its request's place among those of the set, from 0
    Finish finish = Finish::Unstated;
    Position position;
    bool isPlainField = false; ///< read from a field such as `text`, which may as well be the question
    std::vector<RivalField> rivals;

    bool failed() const { return finish == Finish::Failed; }
};

/// The inference outputs in one file. It never changes once a reader has handed it over.
struct OutputSet {
    std::vector<OutputResponse> responses; ///< in the file's order, failed ones included
    std::vector<OutputPrompt> prompts;
    std::vector<Answer> answers;
    std::vector<OutputToken> vocabulary;
    std::size_t unreadable = 0; ///< records that may have been answers, but couldn't be read
    /// The printed indices skip requests, as when only the distinct answers are printed: counts give no rates.
    bool hasIndexGaps = false;
    std::uint64_t digest = 0; ///< of the responses; the same on every machine
    std::vector<float> latencies; ///< the first few that the records state
};

/// The answers are shared, so that renaming the file's item copies none.
struct OutputFile : ItemInfo {
    std::shared_ptr<const OutputSet> outputs = std::make_shared<const OutputSet>();
};

} // namespace lockstep
