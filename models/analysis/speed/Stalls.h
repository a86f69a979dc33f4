#pragma once

#include "models/run/Series.h"

#include <vector>

namespace lockstep {

class SteadySteps;

/// A record that took far longer than the run's usual ones.
struct Stall {
    Step step = 0;
    double ms = 0; ///< per step, as logged
    double lostMs = 0; ///< beyond as many usual steps
};

/// Records above 1.5 times the median and six robust standard deviations from it, among those of one batch size.
/// A somewhat longer step that recurs evenly throughout is none.
std::vector<Stall> findStalls(const SteadySteps& records);

} // namespace lockstep
