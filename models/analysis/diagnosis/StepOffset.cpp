#include "models/analysis/diagnosis/Detectors.h"

namespace lockstep::diagnosis {
namespace {

constexpr std::size_t LeastPointsForOffset = 20;
constexpr std::size_t ProbeLength = 256;
constexpr std::size_t Reach = 1024; // records, either way

struct Match {
    Step shift = 0;
    std::size_t points = 0;
    double correlation = 0;
    double gap = 0; ///< the typical |delta|
};

/// Fisher's z. Neighbouring residuals share values, so they count as fewer.
double significance(double correlation, std::size_t points)
{
    return std::atanh(std::min(correlation, 0.9999)) * std::sqrt(static_cast<double>(points) / 2.5 - 3);
}

Match matchAt(const Evidence& evidence, Step shift)
{
    const Series& series = evidence.baselineSeries;
    // The first records mostly hold all that is looked at.
    const Step early = series.steps[std::min(series.size() - 1, ProbeLength + 8)];
    Curves curves = sampleShared(series, evidence.candidateSeries, early, shift);
    if (curves.size() < ProbeLength)
        curves = sampleShared(series, evidence.candidateSeries, series.steps.back(), shift);
    const Values baseline = slice(curves.baseline, 0, ProbeLength);
    const bool varies = evidence.isAboveRounding(noiseLevel(baseline), median(baseline));
    return {.shift = shift,
            .points = baseline.size(),
            .correlation = varies ? residualCorrelation(baseline, slice(curves.candidate, 0, ProbeLength)) : 0,
            .gap = medianMagnitude(slice(curves.delta, 0, ProbeLength))};
}

Curves excerptOf(const Series& series, Step first)
{
    Curves excerpt;
    const std::size_t begin = series.steps.lowerBound(first);
    for (std::size_t index = begin; index < std::min(series.size(), begin + Reach + ProbeLength); ++index)
        excerpt.append(series.steps[index], series.values[index], 0);
    return excerpt;
}

/// Slides each excerpt along the other, record by record, whatever their steps say.
std::optional<Step> bestSlide(const Curves& baseline, const Curves& candidate)
{
    const int order = differenceOrderFor(std::min(baseline.size(), candidate.size()));
    const Residuals ours = residualsOf(baseline.baseline, order);
    const Residuals theirs = residualsOf(candidate.baseline, order);
    std::optional<Step> shift;
    double best = 0;
    const auto attempt = [&](std::size_t inBaseline, std::size_t inCandidate) {
        const Values first = slice(ours.values, inBaseline, ProbeLength);
        const Values second = slice(theirs.values, inCandidate, ProbeLength);
        const std::size_t points = std::min(first.size(), second.size()) + static_cast<std::size_t>(order);
        const double score = points < LeastPointsForOffset ? 0 : significance(correlation(first, second), points);
        if (score > best) {
            best = score;
            shift = baseline.steps[inBaseline] - candidate.steps[inCandidate];
        }
    };
    for (std::size_t lag = 0; lag <= Reach; ++lag) {
        attempt(lag, 0);
        attempt(0, lag);
    }
    return shift;
}

std::set<Step> shiftsToTry(const Series& baseline, const Series& candidate)
{
    std::set<Step> shifts{-1, 1};
    const auto slideFrom = [&](Step baselineFirst, Step candidateFirst) {
        if (const auto shift = bestSlide(excerptOf(baseline, baselineFirst), excerptOf(candidate, candidateFirst)))
            shifts.insert(*shift);
    };
    slideFrom(baseline.steps.front(), candidate.steps.front());
    if (baseline.steps.front() != candidate.steps.front()) {
        const Step later = std::max(baseline.steps.front(), candidate.steps.front());
        slideFrom(later, later);
    }
    shifts.erase(0);
    return shifts;
}

bool isConvincing(const Match& shifted, const Match& unshifted)
{
    if (shifted.points < LeastPointsForOffset || shifted.correlation < 0.8
        || significance(shifted.correlation, shifted.points) < 4.5)
        return false;
    // Data that repeats each epoch also matches an epoch later, but at another level.
    return unshifted.points < 3
           || (1 - shifted.correlation < (1 - unshifted.correlation) / 4 && shifted.gap <= 1.5 * unshifted.gap);
}

std::optional<Finding> offsetByOrigin(const Evidence& evidence, const Match& unshifted)
{
    const std::optional<int> ours = evidence.baseline.stepOrigin;
    const std::optional<int> theirs = evidence.candidate.stepOrigin;
    if (!ours || !theirs || *ours == *theirs || (unshifted.points >= 8 && unshifted.correlation > 0.9))
        return {};
    const Step first = evidence.candidateSeries.steps.front();
    const bool isShiftedAlready = first == *ours && first == evidence.baselineSeries.steps.front();
    if (isShiftedAlready)
        return {};
    const int shift = *ours - *theirs;
    return evidence.cause(
        Message("step-offset/origin").with("baseline", *ours).with("candidate", *theirs).with("shift", shift), {},
        shift);
}

} // namespace

std::optional<Finding> findStepOffset(const Evidence& evidence)
{
    const Match unshifted = matchAt(evidence, 0);
    if (unshifted.points >= LeastPointsForOffset && unshifted.correlation > 0.97)
        return {};

    Match best;
    for (const Step shift : shiftsToTry(evidence.baselineSeries, evidence.candidateSeries)) {
        const Match match = matchAt(evidence, shift);
        if (match.correlation > best.correlation && isConvincing(match, unshifted))
            best = match;
    }
    if (best.points == 0)
        return offsetByOrigin(evidence, unshifted);
    return evidence.cause(Message("step-offset")
                              .with("shift", best.shift)
                              .with("correlation", best.correlation)
                              .with("count", best.points),
                          {}, best.shift);
}

} // namespace lockstep::diagnosis
