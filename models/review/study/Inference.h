#pragma once

#include "models/review/study/Grid.h"

namespace lockstep::study {

/// Lays the training runs out, each in one grid, by the user's roles and layout and else by what fills most rows.
std::vector<Grid> gridsOf(const Runs& runs, const ReviewState& state);

/// With these as the baselines, and the others as their candidates.
Grid gridAround(const std::set<const RunFacets*>& baselines, const Runs& runs, const StudyLayout& layout);

} // namespace lockstep::study
