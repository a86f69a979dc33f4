#pragma once

#include "models/readers/folders/Grouping.h"

namespace lockstep {

/// Tells runs of a loss that is NaN or infinite in a file of closing figures, such as eval_results.json, that lies
/// with them. The file becomes one of their sources.
void attachNonFiniteResults(std::span<const FileContents> files, Grouped& grouped);

} // namespace lockstep
