#include "models/analysis/diagnosis/Separation.h"

#include "models/analysis/diagnosis/Statistics.h"

namespace lockstep::diagnosis {
namespace {

/// An even sample, so that a long run costs little.
std::vector<double> relativeGaps(const Aligned& aligned, IndexRange range)
{
    std::vector<double> gaps;
    double floor = 0;
    for (std::size_t index = range.begin; index < range.end; index += 1 + range.size() / 4096) {
        if (!aligned.isFinite(index))
            continue;
        // Near zero, any gap would be a large share.
        if (gaps.empty())
            floor = std::max(0.1 * std::abs(aligned.baseline[index]), 1e-100);
        gaps.push_back(
            std::clamp(aligned.delta(index) / std::max(std::abs(aligned.baseline[index]), floor), -1e6, 1e6));
    }
    return gaps;
}

double gapBeyondNoise(Values gaps)
{
    return std::max(0.0, std::abs(median(gaps)) - 2 * errorOfMedian(gaps));
}

} // namespace

Separation separationOf(const Comparison& comparison)
{
    const std::vector<double> gaps = relativeGaps(comparison.aligned, comparison.judged);
    Separation separation{.atEnd = gapBeyondNoise(sliceBefore(gaps, gaps.size(), (gaps.size() + 3) / 4))};
    const std::size_t parts = std::clamp<std::size_t>(gaps.size() / 8, 1, 16);
    separation.widest = separation.atEnd;
    for (std::size_t part = 0; part < parts; ++part)
        separation.widest = std::max(separation.widest, gapBeyondNoise(equalPart(gaps, part, parts)));

    const Aligned& aligned = comparison.aligned;
    const double leap = std::max(0.25, 12 * medianMagnitude(gaps));
    const double floor = gaps.empty() ? 0 : 0.1 * std::abs(aligned.baseline[comparison.judged.begin]);
    separation.hasLeap = std::ranges::any_of(comparison.outliers, [&](std::size_t at) {
        const double level = std::min(std::abs(aligned.baseline[at]), std::abs(aligned.candidate[at]));
        return at >= std::min<std::size_t>(20, aligned.size() / 5)
               && std::abs(aligned.delta(at)) > leap * std::max(level, floor);
    });

    const std::size_t count = comparison.outliers.size();
    const auto above = static_cast<std::size_t>(
        std::ranges::count_if(comparison.outliers, [&](std::size_t at) { return aligned.delta(at) > 0; }));
    separation.isOneSided =
        count >= 4 && 20 * count >= comparison.judged.size() && 10 * std::max(above, count - above) >= 9 * count;
    return separation;
}

} // namespace lockstep::diagnosis
