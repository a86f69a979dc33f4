#pragma once

#include "models/review/ReviewState.h"

#include <stop_token>

namespace lockstep {

struct EvaluatedRun {
    RunId id{};
    RunPtr run; ///< with the user's shift and config applied
    int colourSlot = 0;
    bool shown = true;
    Step shift = 0;
    Role role = Role::Candidate; ///< never Automatic
    std::optional<RunId> baseline; ///< of a candidate or a repeat
    std::optional<Message> misfit; ///< when none of several baselines suits; it also heads the findings
    std::shared_ptr<const Comparison> comparison; ///< against that baseline; null for a baseline
    Performance performance;
    std::optional<double> finalValue; ///< the last value of the compared metric
    std::optional<double> peakMemoryMib; ///< in Evaluation::memoryKind; empty when the run lacks that kind
};

/// The results for one state of a review. It never changes, so any thread may read it.
struct Evaluation {
    CompareOptions options;
    std::vector<RunEntry> entries; ///< that the results were made from
    std::vector<EvaluatedRun> runs; ///< each baseline, followed by the runs that are held against it
    std::vector<std::string> metrics; ///< that any run has, the usual ones first
    std::vector<std::string> differingSettings; ///< common keys on which the runs differ, in the order for columns
    std::optional<MemoryKind> memoryKind; ///< the one that the table shows

    const EvaluatedRun* find(RunId id) const;
    std::vector<const EvaluatedRun*> withRole(Role role) const;
    /// Fail if any candidate fails, else inconclusive if any is; empty without candidates.
    std::optional<Verdict> verdict() const;
};

using EvaluationPtr = std::shared_ptr<const Evaluation>;

/// Null when stopped. Results in `previous` are reused for pairs whose inputs haven't changed.
EvaluationPtr evaluate(const ReviewState& state, const Evaluation* previous = nullptr, std::stop_token stop = {});

} // namespace lockstep
