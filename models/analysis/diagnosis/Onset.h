#pragma once

#include "models/analysis/Aligned.h"
#include "models/analysis/diagnosis/Statistics.h"

namespace lockstep::diagnosis {

struct Onset {
    std::size_t index = 0;
    bool isSudden = false;
};

/// Where a curve left zero. `excess` is in tolerances, and is above 1 on average over `apart`.
Onset findOnset(Values excess, IndexRange apart);

} // namespace lockstep::diagnosis
