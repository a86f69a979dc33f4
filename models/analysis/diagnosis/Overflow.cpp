#include "models/analysis/Blocks.h"
#include "models/analysis/diagnosis/Detectors.h"

#include "models/analysis/LossScaler.h"

namespace lockstep::diagnosis {
namespace {

/// Skips that follow a NaN are its effect.
bool isFiniteUpTo(const Series& losses, Step step)
{
    return !firstWhere(losses.values, {0, losses.steps.upperBound(step)},
                       [](double loss) { return !std::isfinite(loss); });
}

bool lagsFrom(const Evidence& evidence, const RunSide& side, std::size_t index)
{
    constexpr std::size_t Points = 8;
    const Values delta = evidence.curves.delta;
    index = std::min(index, delta.size() - std::min(delta.size(), Points));
    return side.sign * median(slice(delta, index, Points)) > evidence.limits[index] / 2;
}

} // namespace

std::optional<Finding> findOverflow(const Evidence& evidence, bool isFlat)
{
    const Curves& curves = evidence.curves;
    for (const RunSide& side : evidence.sides()) {
        const auto own = LossScaler(side.run, side.run.metrics).skipsUpTo(evidence.lastStep);
        const auto other = LossScaler(side.otherRun, side.otherRun.metrics).skipsUpTo(evidence.lastStep);
        // Two scalers need not skip quite the same steps.
        if (own.count >= 1.5 * other.count + 3 && lagsFrom(evidence, side, curves.indexFrom(own.steps.last))
            && isFiniteUpTo(*side.run.series(evidence.comparison.metric), own.steps.first)) {
            return evidence.causeAt(Message("overflow/counted")
                                        .with("run", side.run.name)
                                        .with("count", own.count)
                                        .with("other", other.count),
                                    own.steps.first, own.count);
        }
        if (isFlat && side.run.tellsOfOverflows && lagsFrom(evidence, side, curves.size()))
            return evidence.cause(Message("overflow/told").with("run", side.run.name), curves.steps.front());
    }
    return {};
}

} // namespace lockstep::diagnosis
