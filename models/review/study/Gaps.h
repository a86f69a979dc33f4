#pragma once

#include "models/review/study/Grid.h"

namespace lockstep::study {

/// Adds what is lacking to a study whose runs are all placed and paired. `runs` are those in its cases.
void findGaps(const ReviewState& state, const Runs& runs, const std::vector<Grid>& grids, Study& study);

} // namespace lockstep::study
