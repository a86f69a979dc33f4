#pragma once

#include "models/review/study/Grid.h"

namespace lockstep::study {

/// Moves each run whose case or side the user has stated to the row or the side of that name, which may be a new one.
/// The grids must have their names.
void moveToStatedPlaces(std::vector<Grid>& grids, const std::string& metricName);

} // namespace lockstep::study
