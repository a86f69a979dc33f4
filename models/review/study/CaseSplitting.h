#pragma once

#include "models/review/study/Grid.h"

namespace lockstep::study {

/// Splits the runs into cases, given the grid's sides and baselines. A facet parts two cases only where one side has
/// both, so that what changes with the side, such as each framework's batch size, is part of what is compared.
/// `always` are facets that part cases in any event.
std::vector<Row> splitIntoCases(const Runs& runs, const Grid& grid, const Words& always);

/// Splits a case that the user has named, so that runs which did different work are no repeats of each other.
std::vector<Row> splitBySettings(const Row& row, const Grid& grid);

/// Moves to rows of their own the runs that are no kin of the rest of their row. `areSides` is as in Prior.
void partStrangers(Grid& grid, bool areSides);

} // namespace lockstep::study
