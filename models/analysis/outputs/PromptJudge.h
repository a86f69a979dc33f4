#pragma once

#include "models/analysis/outputs/OutputComparison.h"
#include <set>

namespace lockstep {

/// A prompt's result, with what its status sums up.
struct JudgedPrompt {
    PromptResult result;
    std::size_t mostFrequent = 0; ///< the count of the most frequent text
    bool hasIndexGaps = false;
    bool isBeyondTolerance = false;
    std::string differingField; ///< one that may be the reply, and differs where the texts are equal
    bool hasFarLogprobs = false; ///< no tolerance is given, and under one text they differ by more than rounding could
    bool endsOtherwise = false; ///< one text both ends by itself and meets the length limit
    bool hasNan = false;
    bool lacksLogprobs = false; ///< a tolerance is given, and some logprob has nothing to be held against
    bool tokensDiffer = false; ///< under one text
    bool isEmpty = false; ///< every answer is, or only repeats the prompt
};

/// Judges the responses to one prompt at a time, each once, against one sample: never all pairs.
class PromptJudge {
public:
    /// Uses only the comparison's sets and options.
    explicit PromptJudge(const OutputComparison& comparison);

    JudgedPrompt judge(std::span<const ResponseRef> responses);

private:
    void collectVariants(std::span<const ResponseRef> responses, JudgedPrompt& judged);
    void findDivergences(PromptResult& prompt) const;
    void measureLogprobs(JudgedPrompt& judged) const;
    void decide(JudgedPrompt& judged) const;

    const OutputComparison& m_comparison;
    std::set<std::string> m_labels;
    std::vector<std::vector<std::uint32_t>> m_textIds; ///< by set and answer
    std::vector<std::uint32_t> m_variantOfText; ///< plus one; all 0 between prompts
};

} // namespace lockstep
