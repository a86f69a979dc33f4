#pragma once

#include "models/run/Series.h"

namespace lockstep {

/// How far repeats of the baseline stray from it by chance.
struct NoiseFloor {
    std::size_t repeats = 0;
    Column<Step> steps; ///< the baseline's, as far as a repeat shares them
    Column<double> halfWidth; ///< of the band about zero that another honest rerun's delta should stay in
};

} // namespace lockstep
