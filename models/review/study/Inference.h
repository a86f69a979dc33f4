#pragma once

#include "models/review/study/Grid.h"

namespace lockstep::study {

/// Lays the training runs out, each in one grid, by the user's roles and layout and else by what fills most rows.
std::vector<Grid> gridsOf(const Runs& runs, const ReviewState& state);

} // namespace lockstep::study
