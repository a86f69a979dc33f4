#pragma once

#include "models/run/Series.h"

#include <algorithm>
#include <cmath>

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

inline SeriesSummary summarise(const Series& series)
{
    SeriesSummary summary;
    std::size_t lastIndex = 0;
    for (std::size_t i = 0; i < series.size(); ++i) {
        const double value = series.values[i];
        if (!std::isfinite(value))
            continue;
        if (summary.count++ == 0) {
            summary.steps.first = series.steps[i];
            summary.first = summary.min = summary.max = value;
        }
        summary.min = std::min(summary.min, value);
        summary.max = std::max(summary.max, value);
        summary.sum += value;
        lastIndex = i;
    }
    if (summary.count > 0) {
        summary.steps.last = series.steps[lastIndex];
        summary.last = series.values[lastIndex];
    }
    return summary;
}

} // namespace lockstep
