#include "models/analysis/SeriesSummary.h"

#include "models/analysis/Blocks.h"
#include "models/run/Parallel.h"

namespace lockstep {
namespace {

/// Adds values without asking of each whether it is finite. False, with nothing added, if one isn't.
bool addIfAllFinite(std::span<const double> values, SeriesSummary& summary)
{
    double sum = summary.sum;
    double min = summary.min;
    double max = summary.max;
    for (const double value : values) {
        sum += value;
        min = std::min(min, value);
        max = std::max(max, value);
    }
    if (!std::isfinite(sum))
        return false;
    summary.sum = sum;
    summary.min = min;
    summary.max = max;
    summary.count += values.size();
    return true;
}

} // namespace

SeriesSummary summarise(const Series& series)
{
    const auto first = firstWhere(series.values, {0, series.size()}, [](double value) { return std::isfinite(value); });
    if (!first)
        return {};
    const double start = series.values[*first];
    SeriesSummary summary{.first = start, .min = start, .max = start};
    std::size_t last = *first;
    for (const IndexRange part : blocksOf({*first, series.size()})) {
        const auto values = valuesIn(series.values, part);
        if (addIfAllFinite(values, summary)) {
            last = part.end - 1;
            continue;
        }
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (!std::isfinite(values[i]))
                continue;
            ++summary.count;
            summary.min = std::min(summary.min, values[i]);
            summary.max = std::max(summary.max, values[i]);
            summary.sum += values[i];
            last = part.begin + i;
        }
    }
    summary.steps = {series.steps[*first], series.steps[last]};
    summary.last = series.values[last];
    return summary;
}

std::vector<SeriesSummary> summariseAll(const Metrics& metrics)
{
    std::vector<const Series*> all;
    std::size_t points = 0;
    for (const auto& [name, series] : metrics) {
        all.push_back(&series);
        points += series.size();
    }
    std::vector<SeriesSummary> summaries(all.size());
    parallelForPoints(points, all.size(), [&](std::size_t i) { summaries[i] = summarise(*all[i]); });
    return summaries;
}

} // namespace lockstep
