#pragma once

#include "models/analysis/Spacing.h"
#include "models/run/Series.h"

#include <cmath>

namespace lockstep {

/// What was done so that the two sides' values mean the same.
enum class Matching { Direct, BaselineAveraged, CandidateAveraged, BothAveraged, Unmatchable };

/// A half-open range of indices.
struct IndexRange {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - begin; }
    bool empty() const { return begin == end; }
};

inline IndexRange indicesIn(const Column<Step>& steps, StepRange range)
{
    const std::size_t begin = steps.lowerBound(range.first);
    return {begin, range.last < range.first ? begin : steps.upperBound(range.last)};
}

/// Against a zero baseline it is 0 if equal, else infinite.
inline double relativeDelta(double baseline, double candidate)
{
    return baseline == 0 && candidate == 0 ? 0 : (candidate - baseline) / std::abs(baseline);
}

/// Two series at the steps that both have. Values may be NaN or infinite.
struct Aligned {
    Column<Step> steps;
    Column<double> baseline;
    Column<double> candidate;
    Matching matching = Matching::Direct;

    std::size_t size() const { return steps.size(); }
    double delta(std::size_t index) const { return candidate[index] - baseline[index]; }
    double relative(std::size_t index) const { return relativeDelta(baseline[index], candidate[index]); }
    bool isFinite(std::size_t index) const { return std::isfinite(baseline[index]) && std::isfinite(candidate[index]); }
};

/// Pairs values by step, never by position, and never interpolates.
Aligned align(const Series& baseline, const Series& candidate);

} // namespace lockstep
