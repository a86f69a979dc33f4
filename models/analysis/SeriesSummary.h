#pragma once

#include "models/run/Run.h"

namespace lockstep {

/// Of a series' finite values. The rest means nothing while `count` is 0.
struct SeriesSummary {
    std::size_t count = 0;
    StepRange steps;
    double first = 0;
    double last = 0;
    double min = 0;
    double max = 0;
    double sum = 0;
};

SeriesSummary summarise(const Series& series);
/// In the order of the metrics.
std::vector<SeriesSummary> summariseAll(const Metrics& metrics);

} // namespace lockstep
