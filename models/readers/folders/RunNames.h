#pragma once

#include "models/readers/folders/Found.h"

namespace lockstep {

/// Names each run by its file, or by its folder where the file's name says nothing. Runs that share a file go by
/// their names in it. Names that clash grow by as much of their paths as tells them apart.
void nameRuns(std::span<Draft> drafts);

} // namespace lockstep
