#pragma once

#include "models/review/Evaluation.h"

// Copies that the comparison of one pair's series can't show.
namespace lockstep {

/// Whether two logs have the same losses, and the same times where those are no series, as in a progress bar.
/// It reads the files, but only those of runs whose losses are equal.
bool isTimedCopy(const Run& baseline, const Run& candidate);

/// The candidates that are another case's run or a repeat over again, each with what to say of it.
std::vector<std::pair<RunId, Message>> copiesAcrossCases(const Evaluation& evaluation);

} // namespace lockstep
