#pragma once

#include "models/readers/folders/Grouping.h"

namespace lockstep {

/// Tells runs of a loss that is NaN or infinite in a file of closing figures, such as eval_results.json, that lies
/// with them. The file becomes one of their sources.
void attachNonFiniteResults(std::span<FileContents> files, std::span<LocatedRun> runs);

/// Gives a run the results and the speed in a summary file that lies in its folder, and is named after it or has no
/// other run beside it. A file that adds something becomes one of the run's sources.
void attachSummaries(std::span<FileContents> files, std::span<LocatedRun> runs);

/// Gives a run the results in the log of its evaluation, or in a summary that is text.
void attachReports(std::span<FileContents> files, std::span<LocatedRun> runs);

} // namespace lockstep
