#pragma once

#include "models/run/OutputSet.h"

namespace lockstep {

/// A response with the set that its indices point into.
struct ResponseView {
    const OutputSet* set = nullptr;
    const OutputResponse* response = nullptr;

    const Answer& answer() const { return set->answers[response->answer]; }
    /// Null past the end, or when tokens aren't recorded.
    const OutputToken* token(std::size_t position) const;
    /// Empty past the end, or when it isn't recorded. It may be NaN.
    std::optional<double> logprob(std::size_t position) const;
};

/// Two tokens whose logprobs lie no further apart than this can swap places by rounding alone: it is two steps of a
/// bfloat16 logit between 16 and 32.
inline constexpr double NearTieGap = 0.25;

/// Rounding doesn't move a logprob this far.
inline constexpr double FaultyDelta = 1;

/// What one side knew at the token where two answers part.
struct TokenChoice {
    std::optional<OutputToken> token; ///< empty where its answer has ended
    std::optional<double> logprob;
    std::size_t topCount = 0; ///< the k of its top-k; 0 when not recorded
    std::optional<double> topGap; ///< between its two most likely tokens
    std::optional<bool> hasOtherInTop; ///< whether the other side's token is in its top-k; empty when unknown
    std::optional<double> gapToOther; ///< its own token's logprob less that of the other side's token
};

struct LogprobDelta {
    double size = 0; ///< a magnitude; infinite for NaN against a number
    std::size_t token = 0;
};

/// Where and how two different texts part. Positions count from 0.
struct Divergence {
    /// In rising gravity.
    enum class Kind {
        Cut, ///< one is the start of the other, and ended at the length limit
        NearTie, ///< the two tokens were all but equally likely, so rounding can flip them
        Stopped, ///< one is the start of the other, and is not known to have met the length limit
        Unexplained, ///< no top-k to tell a near tie from a fault
        Fault, ///< a side clearly preferred its own token
    };

    Kind kind = Kind::Unexplained;
    std::size_t character = 0; ///< in Unicode code points
    std::size_t byte = 0; ///< the same place in both UTF-8 texts
    std::optional<std::size_t> token; ///< empty unless both have tokens of one kind, ids or texts
    std::optional<LogprobDelta> deltaBefore; ///< the largest over the tokens before it
    TokenChoice reference;
    TokenChoice other;
};

Divergence findDivergence(ResponseView reference, ResponseView other);

/// How many tokens from the start the two share. Empty when their tokens can't be held against each other.
std::optional<std::size_t> sharedTokens(ResponseView reference, ResponseView other);

/// How many logprobs from the start are of the same tokens in both.
std::size_t sharedLogprobs(ResponseView reference, ResponseView other);

} // namespace lockstep
