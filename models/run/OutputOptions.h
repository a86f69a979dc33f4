#pragma once

#include <optional>

namespace lockstep {

/// How sets of inference outputs are judged.
struct OutputOptions {
    std::optional<double> logprobTolerance; ///< absolute; without it only the texts are judged
    bool pairByPosition = false; ///< answers with no prompt or id: the nth of each set answers the same prompt

    bool operator==(const OutputOptions&) const = default;
};

} // namespace lockstep
