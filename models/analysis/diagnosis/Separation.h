#pragma once

#include "models/analysis/Comparison.h"

namespace lockstep::diagnosis {

/// How far apart two curves are in the window, beyond their step-to-step noise. Gaps are shares of the baseline.
struct Separation {
    double widest = 0; ///< over any sixteenth
    double atEnd = 0; ///< over the last quarter
    bool hasLeap = false; ///< past the steep start, a single step is a quarter apart, and far more than the others are
    bool isOneSided = false; ///< many steps are outliers, and nearly all on one side

    /// Honest runs stray while the loss falls steeply, but no further than this.
    bool isSmall() const { return widest < 0.1 && !hasLeap; }
    bool endsTogether() const { return atEnd < 0.02; }
    /// Runs from other first weights end further apart than reruns do.
    bool isAsOfOtherSeeds() const { return isSmall() && atEnd < 0.05; }
};

Separation separationOf(const Comparison& comparison);

} // namespace lockstep::diagnosis
