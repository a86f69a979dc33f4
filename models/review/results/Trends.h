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

/// The greatest loss first.
std::vector<SlowCase> trendsOf(const Evaluation& evaluation);

} // namespace lockstep
