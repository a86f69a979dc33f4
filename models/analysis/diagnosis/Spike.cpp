#include "models/analysis/diagnosis/Detectors.h"

namespace lockstep::diagnosis {
namespace {

constexpr std::size_t Lead = 3; // a spike may take this many records to rise
constexpr std::size_t Surroundings = 32;
constexpr std::size_t MostSuspects = 256;

struct Spike {
    const Run* run = nullptr;
    std::size_t first = 0;
    std::size_t peak = 0;
    double height = 0; ///< above the other run, as a fraction of the loss before it
    double value = 0;
    double otherValue = 0;
};

/// Looks for spikes in one of the two runs.
class SpikeSearch {
public:
    SpikeSearch(const Evidence& evidence, bool inCandidate)
        : m_evidence(evidence)
        , m_run(inCandidate ? evidence.candidate : evidence.baseline)
        , m_own(inCandidate ? evidence.curves.candidate : evidence.curves.baseline)
        , m_other(inCandidate ? evidence.curves.baseline : evidence.curves.candidate)
        , m_sign(inCandidate ? 1 : -1)
    {
    }

    /// Only the sharpest rise of each block is examined, which bounds the work.
    Spike highest() const
    {
        Spike best;
        const std::size_t blockSize = std::max<std::size_t>(8, m_own.size() / MostSuspects);
        for (std::size_t begin = std::max(Lead, m_evidence.windowBegin); begin < m_own.size(); begin += blockSize) {
            std::size_t suspect = 0;
            double sharpest = 0;
            for (std::size_t index = begin; index < std::min(begin + blockSize, m_own.size()); ++index) {
                const double gapRise = gapAt(index) - gapAt(index - Lead);
                if (gapRise <= m_evidence.limits[index])
                    continue;
                const double rise = std::min(m_own[index] - m_own[index - Lead], gapRise);
                if (rise > sharpest) {
                    sharpest = rise;
                    suspect = index;
                }
            }
            if (const auto spike = suspect > 0 ? examine(suspect) : std::nullopt; spike && spike->height > best.height)
                best = *spike;
        }
        return best;
    }

private:
    double gapAt(std::size_t index) const { return m_own[index] - m_other[index]; }

    std::optional<Spike> examine(std::size_t peak) const
    {
        const Values delta = m_evidence.curves.delta;
        while (peak + 1 < m_own.size() && gapAt(peak + 1) > gapAt(peak))
            ++peak;
        const double usualGap = m_sign * median(sliceBefore(delta, peak, Surroundings));
        const double height = gapAt(peak) - usualGap;
        const double level = std::abs(m_other[peak] + usualGap);
        const double noise =
            std::max(noiseLevel(sliceBefore(delta, peak, Surroundings)), noiseLevel(slice(delta, peak, Surroundings)));
        const double ownNoise = noiseLevel(sliceBefore(m_own, peak + Surroundings, 2 * Surroundings));
        if (height < std::max({1.5 * m_evidence.limits[peak], 8 * noise, 3 * ownNoise, 3 * m_evidence.unitAt(level)}))
            return {};

        const auto isRaised = [&](std::size_t index) { return gapAt(index) - usualGap > height / 4; };
        std::size_t first = peak;
        while (first > 1 && peak - first < Surroundings && isRaised(first - 1))
            --first;
        const std::size_t longest = std::clamp<std::size_t>(m_own.size() / 10, 10, 1000);
        std::size_t end = peak;
        while (end < m_own.size() && end - first <= longest && isRaised(end))
            ++end;
        const bool comesBack = end - first <= longest && (end < m_own.size() || end - first <= Lead);
        // A hard batch raises both runs, and an instability may reach the other a little earlier or later.
        const double otherRise = std::ranges::max(slice(m_other, first - 1, peak - first + 1 + Lead))
                                 - median(sliceBefore(m_other, first, 5));
        if (!comesBack || m_own[peak] - m_own[first - 1] < height / 3 || otherRise > height / 2 + 3 * ownNoise)
            return {};
        return Spike{&m_run,      first,        peak, height / std::max(level, m_evidence.limits[peak]),
                     m_own[peak], m_other[peak]};
    }

    const Evidence& m_evidence;
    const Run& m_run;
    Values m_own;
    Values m_other;
    double m_sign;
};

} // namespace

std::optional<Finding> findSpike(const Evidence& evidence, double leastHeight)
{
    const Spike spike = std::ranges::max(
        {SpikeSearch(evidence, true).highest(), SpikeSearch(evidence, false).highest()}, {}, &Spike::height);
    if (!spike.run || spike.height < leastHeight)
        return {};
    const std::vector<Step>& steps = evidence.curves.steps;
    return evidence.cause(Message("spike")
                              .with("run", spike.run->name)
                              .with("step", steps[spike.first])
                              .with("peak", spike.value)
                              .with("other", spike.otherValue),
                          steps[spike.first], evidence.curves.delta[spike.peak]);
}

} // namespace lockstep::diagnosis
