#pragma once

#include "models/analysis/Slowdown.h"
#include "models/review/results/Cells.h"

#include <vector>

namespace lockstep {

/// A case that has become slower, in a study whose sides are dates or commits.
struct SlowCase {
    Slowdown slowdown;
    const EvaluatedRun* first = nullptr; ///< of the side on which it began
};

/// One case's speed against its baseline on each side that has a time, oldest first.
struct History {
    std::vector<double> speeds;
    CellRuns runs; ///< the first of each side
    std::optional<Slowdown> slowdown;
};

/// By case. Empty unless the sides are dates or commits.
std::vector<History> historiesOf(const Evaluation& evaluation);
/// The greatest loss first.
std::vector<SlowCase> trendsOf(const Evaluation& evaluation);

} // namespace lockstep
