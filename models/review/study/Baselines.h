#pragma once

#include "models/review/study/Grid.h"

namespace lockstep::study {

/// Gives each run of a row its role and its baseline.
void pairRow(const Row& row, const Grid& grid, const std::string& metricName, Study& study);

/// Holds each serving result against the baseline whose workload is nearest.
void pairServing(const std::vector<RunFacets>& results, Study& study);

} // namespace lockstep::study
