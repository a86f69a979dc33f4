#pragma once

#include "models/review/study/Grid.h"

#include <functional>

namespace lockstep::study {

/// One way to tell the sides, and how much it is to be preferred.
struct Division {
    std::function<SideParts(const RunFacets&)> sideOf;
    double weight = 1;
    bool areSides = false; ///< as in Prior
    std::size_t leastRows = 1;
    double leastFill = 0.25;
    bool mayBeLopsided = true; ///< of two sides, one may have run only a few of the cases
};

/// The ways that are worth a try, the likeliest first.
std::vector<Division> divisionsOf(const Runs& runs, const StudyLayout& layout);
/// From 0 to about 1: the share of runs that have a counterpart, less a little for empty cells and unlike starts.
double scoreOf(const Grid& grid, const Division& division);

} // namespace lockstep::study
