#pragma once

#include "models/review/Evaluation.h"

#include <QStringList>

// Speed, markers and profiles as text for a terminal.
namespace lockstep {

/// "CINN ran", for each mode that the run has evidence of.
QStringList markerParts(const Run& run);
/// Each profile, with its longest kernels.
void printProfiles(const Run& run);
/// A candidate's speedup and stalls, and the kernels that changed most.
void printSpeed(const EvaluatedRun& run, const Run& baseline);

} // namespace lockstep
