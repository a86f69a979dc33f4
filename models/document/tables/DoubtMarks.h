#pragma once

#include "models/document/tables/RunColumns.h"

// How a doubt about a log's reading shows beside the figures that rest on it.
namespace lockstep {

/// Marks a figure of the run that is in doubt, and says why in its tooltip. The column's id tells what the figure is.
void markDoubt(Cell& cell, const QString& columnId, const EvaluatedRun& run, const Evaluation& evaluation);
RunColumn withDoubtMarks(RunColumn column, const Evaluation& evaluation);

/// What the mark means, then the first few doubts with their runs. Empty if these runs have none.
QStringList doubtFootnotes(const RunList& runs);
/// Such as "speed in doubt", for each kind that the run has.
QStringList doubtLabels(const Run& run);
/// A warning for each doubt, then the run's other findings.
std::vector<Finding> doubtsAndFindings(const Run& run);

} // namespace lockstep
