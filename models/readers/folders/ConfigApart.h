#pragma once

#include "models/readers/folders/Grouping.h"

namespace lockstep {

/// Gives each config file that no run has taken to the run that it is nearest to, if that is the only one there or the
/// file is named after it. Such files only add settings that the run lacks, and on which they agree.
void attachConfigsApart(std::span<FileContents> files, std::span<LocatedRun> located);

} // namespace lockstep
