#include "models/analysis/metrics/BinnedGaps.h"

#include "models/analysis/Blocks.h"
#include "models/analysis/diagnosis/Rounding.h"

namespace lockstep::metrics {
namespace {

/// Calls `visit(step, baseline, candidate)` for each point at which the baseline is finite.
template <typename Visit>
void forPointsIn(const Aligned& aligned, IndexRange indices, Visit visit)
{
    for (const IndexRange part : blocksOf(indices)) {
        const Step* steps = &aligned.steps[part.begin];
        const double* baseline = &aligned.baseline[part.begin];
        const double* candidate = &aligned.candidate[part.begin];
        for (std::size_t i = 0, count = part.size(); i < count; ++i) {
            if (std::isfinite(baseline[i]))
                visit(steps[i], baseline[i], candidate[i]);
        }
    }
}

void measureLevel(const Aligned& aligned, IndexRange indices, BinnedGaps& gaps)
{
    constexpr double FloorShare = 0.1;
    constexpr double RareSign = 0.02;
    double before = 0;
    double after = 0;
    double count = 0;
    double negative = 0;
    forPointsIn(aligned, indices, [&](Step, double baseline, double candidate) {
        before += std::abs(baseline);
        after += std::isfinite(candidate) ? std::abs(candidate) : 0;
        negative += (baseline < 0 ? 0.5 : 0) + (candidate < 0 ? 0.5 : 0);
        ++count;
    });
    if (count == 0)
        return;
    gaps.keepsSign = std::min(negative, count - negative) <= RareSign * count;
    gaps.level = std::max(before, after) / count;
    gaps.floor = (gaps.keepsSign ? FloorShare : 1) * before / count;
}

} // namespace

double BinnedGaps::gapOf(double baseline, double candidate) const
{
    if (!std::isfinite(candidate))
        return 2;
    const double scale = std::abs(baseline) / 2 + std::abs(candidate) / 2;
    return candidate == baseline ? 0 : 2 * ((candidate / 2 - baseline / 2) / (scale > floor ? scale : floor));
}

BinnedGaps binGaps(const Series& baseline, const Series& candidate, const StepBins& bins)
{
    BinnedGaps gaps;
    const Aligned aligned = align(baseline, candidate);
    const IndexRange indices = indicesIn(aligned.steps, bins.centres);
    if (aligned.matching == Matching::Unmatchable || indices.empty())
        return gaps;
    measureLevel(aligned, indices, gaps);

    const diagnosis::Rounding baselineRounding(baseline.values);
    const diagnosis::Rounding candidateRounding(candidate.values);
    BinnedGaps::Bin sums;
    double count = 0;
    const auto closeBin = [&] {
        if (count == 0)
            return;
        const double value = sums.baseline / count;
        const double unit =
            sums.size == 0 ? 0 : std::max(baselineRounding.unitAt(value), candidateRounding.unitAt(value));
        const double slack = std::abs(gaps.gapOf(value, value + unit));
        const auto beyondSlack = [slack](double gap) {
            return std::copysign(std::max(std::abs(gap) - slack, 0.0), gap);
        };
        gaps.bins.push_back({sums.index, beyondSlack(sums.mean / count), beyondSlack(sums.size / count),
                             beyondSlack(sums.peak), sums.distance / count, value});
    };

    Step binEnd = -HUGE_VAL;
    double previous = 0;
    double moves = 0;
    double points = 0;
    forPointsIn(aligned, indices, [&](Step step, double before, double after) {
        if (step >= binEnd) {
            closeBin();
            sums = {.index = bins.binOf(step)};
            count = 0;
            binEnd = bins.centre(sums.index) + bins.width() / 2;
        }
        const double gap = gaps.gapOf(before, after);
        const double size = std::abs(gap);
        sums.mean += gap;
        sums.size += size;
        sums.baseline += std::abs(before);
        sums.distance += std::isfinite(after) ? std::abs(after - before) : 0;
        // A loss scaler's skipped step leaves one infinite norm, which is no spike.
        if (size > sums.peak && std::isfinite(after))
            sums.peak = size;
        moves += points > 0 ? std::abs(gaps.gapOf(previous, before)) : 0;
        previous = before;
        ++count;
        ++points;
    });
    closeBin();
    gaps.noise = points > 1 ? moves / (points - 1) : 0;
    return gaps;
}

} // namespace lockstep::metrics
