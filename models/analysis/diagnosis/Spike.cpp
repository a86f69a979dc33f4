#include "models/analysis/diagnosis/Detectors.h"

namespace lockstep::diagnosis {
namespace {

constexpr std::size_t Lead = 3; // a spike may take this many records to rise
constexpr std::size_t Surroundings = 32;
constexpr std::size_t MostSuspects = 256;

struct Spike {
    std::size_t first = 0;
    std::size_t peak = 0;
    double height = 0; ///< above the other run, as a fraction of the loss before it
};

/// A mean of fewer steps than usual, as at an epoch's end, is this many times as noisy.
double noiseFactorAt(const Evidence& evidence, std::size_t index)
{
    const std::vector<Step>& steps = evidence.curves.steps;
    if (evidence.baselineSeries.averaging.kind == Averaging::Kind::SingleStep)
        return 1;
    return std::sqrt(std::max(1.0, (steps[index - 1] - steps[index - 2]) / (steps[index] - steps[index - 1])));
}

/// The spike that rises through this point. It has no height if there is none.
Spike spikeAt(const Evidence& evidence, const RunSide& side, std::size_t peak)
{
    const Values delta = evidence.curves.delta;
    const auto gapAt = [&](std::size_t index) { return side.sign * delta[index]; };
    while (peak + 1 < delta.size() && gapAt(peak + 1) > gapAt(peak))
        ++peak;
    const Values before = sliceBefore(delta, peak, Surroundings);
    const double usualGap = side.sign * median(before);
    const double height = gapAt(peak) - usualGap;
    const double level = std::abs(side.other[peak] + usualGap);
    const double noise = std::max(noiseLevel(before), noiseLevel(slice(delta, peak, Surroundings)));
    const double ownNoise = noiseLevel(sliceBefore(side.own, peak + Surroundings, 2 * Surroundings));
    const double chance = noiseFactorAt(evidence, peak) * std::max(8 * noise, 3 * ownNoise);
    if (height < std::max({1.5 * evidence.limits[peak], chance, 3 * evidence.unitAt(level)}))
        return {};

    const auto isRaised = [&](std::size_t index) { return gapAt(index) - usualGap > height / 4; };
    std::size_t first = peak;
    while (first > 1 && peak - first < Surroundings && isRaised(first - 1))
        --first;
    const std::size_t longest = std::clamp<std::size_t>(delta.size() / 10, 10, 1000);
    std::size_t end = peak;
    while (end < delta.size() && end - first <= longest && isRaised(end))
        ++end;
    const bool comesBack = end - first <= longest && (end < delta.size() || end - first <= Lead);
    // A hard batch raises both runs, and an instability may reach the other a little earlier or later.
    const double otherRise = std::ranges::max(slice(side.other, first - 1, peak - first + 1 + Lead))
                             - median(sliceBefore(side.other, first, 5));
    if (!comesBack || side.own[peak] - side.own[first - 1] < height / 3 || otherRise > height / 2 + 3 * ownNoise)
        return {};
    return {first, peak, height / std::max(level, evidence.limits[peak])};
}

/// Only the sharpest rise of each block is examined, which bounds the work.
Spike highestSpike(const Evidence& evidence, const RunSide& side)
{
    const Values delta = evidence.curves.delta;
    const std::size_t blockSize = std::max<std::size_t>(8, delta.size() / MostSuspects);
    Spike best;
    for (std::size_t begin = std::max(Lead, evidence.windowBegin); begin < delta.size(); begin += blockSize) {
        std::size_t suspect = 0;
        double sharpest = 0;
        for (std::size_t index = begin; index < std::min(begin + blockSize, delta.size()); ++index) {
            const double gapRise = side.sign * (delta[index] - delta[index - Lead]);
            if (gapRise <= evidence.limits[index])
                continue;
            if (const double rise = std::min(side.own[index] - side.own[index - Lead], gapRise); rise > sharpest) {
                sharpest = rise;
                suspect = index;
            }
        }
        if (suspect > 0)
            best = std::ranges::max(best, spikeAt(evidence, side, suspect), {}, &Spike::height);
    }
    return best;
}

} // namespace

std::optional<Finding> findSpike(const Evidence& evidence, double leastHeight)
{
    const auto [candidate, baseline] = evidence.sides();
    const Spike inCandidate = highestSpike(evidence, candidate);
    const Spike spike = std::ranges::max(inCandidate, highestSpike(evidence, baseline), {}, &Spike::height);
    if (spike.height < leastHeight)
        return {};
    const RunSide& side = spike.height == inCandidate.height ? candidate : baseline;
    const std::vector<Step>& steps = evidence.curves.steps;
    return evidence.causeAt(Message("spike")
                                .with("run", side.run.name)
                                .with("peak", side.own[spike.peak])
                                .with("other", side.other[spike.peak]),
                            steps[spike.first], evidence.curves.delta[spike.peak]);
}

} // namespace lockstep::diagnosis
