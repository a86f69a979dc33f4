#pragma once

#include "models/run/Item.h"

#include <optional>

namespace lockstep {

/// Over the requests that succeeded, in milliseconds.
struct Latency {
    std::optional<double> mean;
    std::optional<double> median;
    std::optional<double> p99;
};

/// One result of a serving benchmark. What the tool didn't state is empty.
struct Serving : ItemInfo {
    std::optional<double> completed;
    std::optional<double> failed;
    std::optional<double> inputTokens;
    std::optional<double> outputTokens;
    std::optional<double> requestRate; ///< that was asked for, a second; infinite when all were sent at once
    std::optional<double> concurrency; ///< the client's limit; infinite when it had none
    std::optional<double> durationS;

    std::optional<double> requestsPerS;
    std::optional<double> outputTokensPerS; ///< of the whole server
    std::optional<double> totalTokensPerS; ///< with the prompts' tokens
    Latency ttft; ///< time to the first token
    Latency tpot; ///< time per output token, after the first
    Latency itl; ///< between two streamed pieces
    Latency endToEnd;

    /// Those that were sent, as far as is known.
    std::optional<double> requests() const
    {
        return completed ? std::optional(*completed + failed.value_or(0)) : std::nullopt;
    }
};

} // namespace lockstep
