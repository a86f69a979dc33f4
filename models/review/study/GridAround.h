#pragma once

#include "models/review/study/Grid.h"

namespace lockstep::study {

/// With these as the baselines, and the others as their candidates.
Grid gridAround(const RunSet& baselines, const Runs& runs, const StudyLayout& layout);

} // namespace lockstep::study
