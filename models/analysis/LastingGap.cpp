#include "models/analysis/LastingGap.h"

#include "models/analysis/Quantile.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace lockstep {

std::optional<DeltaAt> lastingGap(const MetricPair& pair, Tolerance tolerance)
{
    constexpr std::size_t Sampled = 2000;
    constexpr double StandardErrors = 4;
    const Aligned& aligned = pair.aligned;
    const IndexRange judged = pair.judged();
    std::vector<std::size_t> points;
    std::vector<double> jumps;
    for (std::size_t i = judged.begin; i < judged.end; i += 1 + judged.size() / Sampled) {
        if (aligned.isFinite(i) && !points.empty())
            jumps.push_back(std::abs(aligned.delta(i) - aligned.delta(points.back())));
        if (aligned.isFinite(i))
            points.push_back(i);
    }
    // The usual jump of the delta is about its standard deviation, and no drift or single jump widens it.
    const double noise = jumps.size() < 3 ? 0 : quantileOf(jumps, 0.5);
    for (const std::size_t count : {points.size(), (points.size() + 3) / 4}) {
        double gap = 0;
        double level = 0;
        for (const std::size_t i : std::span(points).last(count)) {
            gap += aligned.delta(i) / static_cast<double>(count);
            level += std::abs(aligned.baseline[i]) / static_cast<double>(count);
        }
        if (count > 0 && std::abs(gap) > std::max(tolerance.at(level), StandardErrors * noise / std::sqrt(count)))
            return DeltaAt{aligned.steps[points[points.size() - count]], gap, gap / level};
    }
    return {};
}

std::optional<DeltaAt> finalGap(const MetricPair& pair, Tolerance tolerance)
{
    const Aligned& aligned = pair.aligned;
    const IndexRange judged = pair.judged();
    const auto isFar = [&](std::size_t i) {
        return std::abs(aligned.delta(i)) > 2 * tolerance.at(aligned.baseline[i]);
    };
    std::size_t first = judged.end;
    while (first > judged.begin && aligned.isFinite(first - 1) && isFar(first - 1))
        --first;
    if (first == judged.end)
        return {};
    const std::size_t last = judged.end - 1;
    // Early evaluations are the noisiest, and say little of the late ones.
    for (std::size_t i = judged.begin + (first - judged.begin) / 3; i < first; ++i) {
        if (2 * std::abs(aligned.delta(i)) > std::abs(aligned.delta(last)))
            return {};
    }
    return DeltaAt{aligned.steps[last], aligned.delta(last), aligned.relative(last)};
}

std::optional<DeltaAt> gapBeyondSeeds(const MetricPair& pair, Tolerance allowed)
{
    constexpr double ShareOfLevel = 0.1;
    // Where a loss has fallen nearly to zero, seeds are far apart as a share of what is left.
    constexpr double ShareOfStart = 0.02;
    if (pair.judged().empty() || pair.aligned.matching == Matching::Unmatchable)
        return {};
    const double floor = std::fmax(allowed.abs, ShareOfStart * std::abs(pair.baseline->values.front()));
    return lastingGap(pair, {floor, std::max(allowed.rel, ShareOfLevel)});
}

} // namespace lockstep
