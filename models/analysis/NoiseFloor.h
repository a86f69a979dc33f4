#pragma once

#include "models/run/Series.h"

namespace lockstep {

/// How far repeats of the baseline stray from it by chance.
struct NoiseFloor {
    std::size_t repeats = 0;
    Column<Step> steps; ///< the baseline's, as far as a repeat shares them
    Column<double> halfWidth; ///< of the band about zero that another honest rerun's delta should stay in
    std::vector<Column<double>> deltas; ///< of each repeat at `steps`; NaN where it has none
};

/// Null and empty repeats are passed over. Steps at which no repeat has a finite delta are left out.
NoiseFloor measureNoise(const Series& baseline, const std::vector<const Series*>& repeats);

} // namespace lockstep
