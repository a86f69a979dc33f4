#pragma once

#include "models/review/Evaluation.h"

#include <map>
#include <vector>

namespace lockstep {

using CellRuns = std::vector<const EvaluatedRun*>;

/// The runs in each cell of the study, by case and then by side. Empty cells are left out.
std::vector<std::map<std::size_t, CellRuns>> runsByCell(const Evaluation& evaluation);

/// Whether they are several runs of one cell that stand for it together, and are not held against each other.
bool areRepeats(const CellRuns& runs, const Study& study);

/// The geometric mean of their speedups. Empty unless each has one.
std::optional<double> statedSpeedup(const CellRuns& runs);
/// The same, but also empty where a run failed or a speed may be misread.
std::optional<double> meanSpeedup(const CellRuns& runs, const Evaluation& evaluation);

} // namespace lockstep
