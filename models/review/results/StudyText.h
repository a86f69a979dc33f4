#pragma once

#include "models/review/results/Standings.h"
#include "models/review/results/Trends.h"

#include <QStringList>

namespace lockstep {

/// Whether there is one case, and each side is one run that the user has given no place. Tables then name it as
/// legends do.
bool areSidesRuns(const Evaluation& evaluation);

/// For the row on which it began.
QString slowdownText(const Slowdown& slowdown);

/// The difference of the means, with its interval.
QString differenceText(const Standing& standing);

/// What the study as a whole shows, in a few sentences: slowdowns, how repeats ended, then each side's speed.
QStringList studyLines(const Evaluation& evaluation);

/// The first of those, where it says more than the pairs' verdicts do; else empty.
QString studyLead(const Evaluation& evaluation);

/// Which is faster, in one sentence that follows the verdict. Empty without a speedup that can be trusted.
QString speedLead(const Evaluation& evaluation);

} // namespace lockstep
