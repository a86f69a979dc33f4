#pragma once

#include "models/analysis/Blocks.h"
#include "models/analysis/NoiseFloor.h"
#include "models/analysis/Rule.h"

namespace lockstep {

inline bool isOnSide(Side side, double delta)
{
    return side == Side::Both || (side == Side::Above) == (delta > 0);
}

/// Beyond the limit on a side that counts, or non-finite in the candidate alone.
inline bool breaksLimit(Side side, double baseline, double candidate, double limit)
{
    if (!std::isfinite(baseline) || !std::isfinite(candidate))
        return std::isfinite(baseline);
    return exceeds(baseline, candidate, limit) && isOnSide(side, candidate - baseline);
}

/// A check's tolerance at each aligned point.
class Limit {
public:
    Limit(const Check& check, const Aligned& aligned, const NoiseFloor* noise);

    double at(std::size_t index) const;
    bool isBrokenAt(std::size_t index) const;
    /// at() for each index of a part of blocksOf(); `limits` is as long as that.
    void along(IndexRange part, std::span<double> limits) const;
    /// All indices at which it is broken.
    std::vector<std::size_t> breaches() const;

private:
    /// `record` is the noise floor's first at or after the step.
    double widened(double limit, Step step, std::size_t record) const;

    const Check& m_check;
    const Aligned& m_aligned;
    const NoiseFloor* m_noise;
};

/// Calls `visit(index, baseline, candidate, limit)` for each point.
template <typename Visit>
void forPoints(const Aligned& aligned, IndexRange indices, const Limit& limit, Visit visit)
{
    std::vector<double> limits(std::min(indices.size(), PointsInBlock));
    for (const IndexRange part : blocksOf(indices)) {
        const auto baseline = valuesIn(aligned.baseline, part);
        const auto candidate = valuesIn(aligned.candidate, part);
        limit.along(part, std::span(limits).first(part.size()));
        for (std::size_t i = 0; i < part.size(); ++i)
            visit(part.begin + i, baseline[i], candidate[i], limits[i]);
    }
}

} // namespace lockstep
