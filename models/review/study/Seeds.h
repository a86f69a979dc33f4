#pragma once

#include "models/review/study/RunFacets.h"

namespace lockstep::study {

/// Finds the seeds of a case that one side has and the other lacks. The baseline's become gaps, and a candidate's its
/// misfit. The runs must be paired.
void findSeedGaps(const Runs& runs, Study& study);

} // namespace lockstep::study
