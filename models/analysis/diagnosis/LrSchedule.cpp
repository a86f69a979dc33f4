#include "models/analysis/diagnosis/Detectors.h"

#include "models/analysis/Blocks.h"

namespace lockstep::diagnosis {
namespace {

/// The most that the rate changes in one step near this point.
double changePerStep(const Curves& rates, std::size_t index)
{
    double change = 0;
    for (std::size_t at = std::max<std::size_t>(index, 1); at <= index + 1 && at < rates.size(); ++at) {
        const double steps = std::max(1.0, rates.steps[at] - rates.steps[at - 1]);
        change = std::max(change, std::abs(rates.baseline[at] - rates.baseline[at - 1]) / steps);
    }
    return change;
}

} // namespace

std::optional<Finding> findLrSchedule(const Evidence& evidence)
{
    const Series* before = evidence.baseline.series(metric::Lr);
    const Series* after = evidence.candidate.series(metric::Lr);
    if (!before || !after || (areIdentical(before->steps, after->steps) && areIdentical(before->values, after->values)))
        return {};
    const Curves rates = evidence.sampleOf(metric::Lr, evidence.lastStep);
    if (std::ranges::all_of(rates.delta, [](double delta) { return delta == 0; }))
        return {};
    const Rounding ours(before->values);
    const Rounding theirs(after->values);
    const double peak = std::max(std::ranges::max(rates.baseline), std::ranges::max(rates.candidate));

    // Frameworks log the rate before or after the scheduler's step, so being one step apart is no difference.
    const auto differs = [&](std::size_t index, double fraction) {
        const double rate = std::max(std::abs(rates.baseline[index]), std::abs(rates.candidate[index]));
        const double excess =
            std::abs(rates.delta[index]) - 1.1 * changePerStep(rates, index) - fraction * std::max(rate, peak / 10);
        return excess > 0 && excess > 0.51 * std::max(ours.unitAt(rate), theirs.unitAt(rate));
    };
    std::vector<std::size_t> differing;
    for (std::size_t index = 0; index < rates.size(); ++index) {
        if (differs(index, 0.01))
            differing.push_back(index);
    }
    if (differing.size() < std::min<std::size_t>(3, rates.size()))
        return {};

    std::size_t first = differing.front();
    while (first > 0 && differs(first - 1, 1e-4))
        --first;
    const std::size_t widest =
        std::ranges::max(differing, {}, [&](std::size_t index) { return std::abs(rates.delta[index]); });
    const double share = std::abs(rates.delta[widest]) / peak;
    return evidence.causeAt(Message("lr-schedule")
                                .with("widest", rates.steps[widest])
                                .with("baseline", rates.baseline[widest])
                                .with("candidate", rates.candidate[widest]),
                            rates.steps[first], std::isfinite(share) ? share : 1);
}

} // namespace lockstep::diagnosis
