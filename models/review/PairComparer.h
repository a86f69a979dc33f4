#pragma once

#include "models/analysis/Shortcuts.h"
#include "models/review/Evaluation.h"

namespace lockstep {

/// Holds the runs of an evaluation against their baselines, with as much of the previous evaluation's work as still
/// stands. Any thread may use it.
class PairComparer {
public:
    /// The evaluation's runs must be paired. `previous` may be null.
    PairComparer(const Evaluation& evaluation, const Evaluation* previous, Causes when);

    /// The run must have a baseline.
    std::shared_ptr<const Comparison> comparisonOf(const EvaluatedRun& run);

private:
    using Repeats = std::vector<const EvaluatedRun*>;

    bool hasSameInputs(const EvaluatedRun& run, const EvaluatedRun& old) const;

    const Evaluation& m_evaluation;
    const Evaluation* m_previous;
    Causes m_when;
    Repeats m_repeats;
    Repeats m_previousRepeats;
    std::map<RunId, Message> m_loose;
    std::map<RunId, Message> m_previousLoose;
    Paces m_paces;
};

} // namespace lockstep
