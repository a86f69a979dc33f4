#include "models/analysis/diagnosis/Detectors.h"

#include "models/analysis/diagnosis/Onset.h"

namespace lockstep::diagnosis {
namespace {

struct Gap {
    IndexRange range;
    double sign = 1;
    double weight = 0;
};

/// The stretch with the most delta beyond the tolerance on one side. Each point counts for a few tolerances at
/// most, so that a spike cannot stand in for a sustained gap.
Gap widestGap(const Evidence& evidence, double sign)
{
    Gap best{.sign = sign};
    std::size_t begin = 0;
    double sum = 0;
    for (std::size_t index = 0; index < evidence.curves.size(); ++index) {
        sum += std::clamp(sign * evidence.curves.delta[index] / evidence.limits[index], -3.0, 4.0) - 1;
        if (sum <= 0) {
            sum = 0;
            begin = index + 1;
        } else if (sum > best.weight && index >= evidence.windowBegin) {
            best = {{begin, index + 1}, sign, sum};
        }
    }
    return best;
}

bool lastsToEnd(const Curves& curves, IndexRange range)
{
    return curves.size() - range.end <= std::max<std::size_t>(1, range.size() / 10);
}

bool isSustained(const Evidence& evidence, const Gap& gap)
{
    const Curves& curves = evidence.curves;
    const std::size_t least = lastsToEnd(curves, gap.range) ? std::clamp<std::size_t>(curves.size() / 50, 5, 200)
                                                            : std::clamp<std::size_t>(curves.size() / 10, 10, 1000);
    if (gap.range.size() < least)
        return false;
    const Values delta = slice(curves.delta, gap.range.begin, gap.range.size());
    const double noise =
        std::max(noiseLevel(delta), noiseLevel(sliceBefore(curves.delta, gap.range.end, delta.size() + 32)));
    const double typical = gap.sign * median(delta);
    // Skewed noise has its median on one side, and its mean on the other.
    return gap.sign * mean(delta) > 0 && typical > 6 * noise / std::sqrt(static_cast<double>(delta.size()))
           && typical > evidence.unitAt(curves.baseline[gap.range.begin]);
}

/// Whether the first records are beyond the tolerance, and about as far apart as the later ones, by their share.
bool beginsApart(const Evidence& evidence, double laterShare)
{
    const Curves& curves = evidence.curves;
    const double share = medianMagnitude(slice(curves.delta, 0, 3)) / medianMagnitude(slice(curves.baseline, 0, 3));
    return std::abs(curves.delta[0]) > evidence.limits[0] && share >= laterShare / 2;
}

bool didOtherWork(const Comparison& comparison)
{
    return std::ranges::any_of(comparison.reasons,
                               [](const Finding& each) { return each.message.id() == "config-mismatch/work"; });
}

} // namespace

std::optional<Finding> findDrift(const Evidence& evidence)
{
    const Curves& curves = evidence.curves;
    Gap gap;
    for (const double sign : {1.0, -1.0}) {
        if (const Gap found = widestGap(evidence, sign); found.weight > gap.weight && isSustained(evidence, found))
            gap = found;
    }
    // A gap from the very first point was never together.
    if (gap.range.empty() || gap.range.begin == 0)
        return {};

    std::vector<double> excess(gap.range.end);
    for (std::size_t index = 0; index < excess.size(); ++index)
        excess[index] = std::clamp(gap.sign * curves.delta[index] / evidence.limits[index], -50.0, 50.0);
    const Onset onset = findOnset(excess, gap.range);

    const double delta = mean(slice(curves.delta, gap.range.begin, gap.range.size()));
    const double level = mean(slice(curves.baseline, gap.range.begin, gap.range.size()));
    const bool isFarBelow = level > 0 && delta < -0.25 * level && evidence.comparison.metric == metric::Loss;
    Message message = !lastsToEnd(curves, gap.range) ? Message("drift/passing")
                      : onset.isSudden               ? Message("drift/sudden")
                      : isFarBelow                   ? Message("drift/below")
                                                     : Message("drift");
    if (const Run* resumed = onset.index > 3 ? runResumingAt(evidence, curves.steps[onset.index]) : nullptr)
        message = Message("drift/resume").with("run", resumed->name);
    // Only a gap that grows from nothing, on the same work, is an error that builds up.
    const double share = std::abs(relativeDelta(level, level + delta));
    if (message.id() == "drift" && didOtherWork(evidence.comparison))
        return {};
    if (message.id() == "drift" && metric::isLoss(evidence.comparison.metric) && beginsApart(evidence, share))
        return evidence.causeAt(Message("first-step/earlier").with("delta", curves.delta[0]), curves.steps[0],
                                curves.delta[0]);
    return evidence.causeAt(std::move(message)
                                .with("metric", evidence.comparison.metric)
                                .with("first", curves.steps[gap.range.begin])
                                .with("last", curves.steps[gap.range.end - 1])
                                .with("delta", delta)
                                .with("relative", share),
                            curves.steps[onset.index], delta);
}

} // namespace lockstep::diagnosis
