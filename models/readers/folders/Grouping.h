#pragma once

#include "models/readers/folders/Found.h"

namespace lockstep {

struct Grouped {
    std::vector<Draft> drafts; ///< in the order of their first files
    std::vector<bool> isUsed; ///< for each file, whether it is a part of a run
};

/// Moves the runs out of `files`, and joins those that are parts of one run. docs/formats.md has the rules.
Grouped groupFiles(std::span<Found> files);

} // namespace lockstep
