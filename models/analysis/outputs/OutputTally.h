#pragma once

#include "models/analysis/outputs/PromptJudge.h"

namespace lockstep {

/// Adds prompts up to the totals, the verdict and its reasons, for one set or for all.
class OutputTally {
public:
    void add(const JudgedPrompt& judged);
    /// `doubts` are further reasons against a pass.
    OutputTotals finish(std::span<const OutputSetResult> sets, const OutputOptions& options,
                        std::vector<Finding> doubts = {}) &&;

private:
    bool isMostlyEmpty() const { return 2 * m_empty > m_totals.repeatedPrompts; }
    void addFailures(const OutputOptions& options);
    void addDoubts(std::span<const OutputSetResult> sets, std::vector<Finding>& doubts) const;
    void addNotes(std::span<const OutputSetResult> sets, const OutputOptions& options);

    OutputTotals m_totals;
    std::map<Divergence::Kind, std::size_t> m_kinds; ///< prompts by their gravest divergence
    std::size_t m_repeatedResponses = 0;
    std::size_t m_matching = 0;
    std::string m_differingField;
    std::size_t m_unclear = 0;
    std::size_t m_single = 0;
    std::size_t m_beyond = 0;
    std::size_t m_farLogprobs = 0;
    std::size_t m_otherEnds = 0;
    std::size_t m_withNan = 0;
    std::size_t m_lackingLogprobs = 0;
    std::size_t m_logprobsDiffer = 0;
    std::size_t m_tokensDiffer = 0;
    std::size_t m_empty = 0;
    double m_equalTextDelta = 0;
    bool m_hasIndexGaps = false;
};

} // namespace lockstep
