#include "models/analysis/Band.h"
#include "models/analysis/diagnosis/Detectors.h"

namespace lockstep::diagnosis {
namespace {

/// Losses this far apart disagree to anyone's eye, whatever the rule.
constexpr Tolerance PlainGap{.abs = 0.01, .rel = 0.05};

} // namespace

std::optional<Finding> findWeakEvidence(const Evidence& evidence)
{
    const Comparison& comparison = evidence.comparison;
    const Curves& curves = evidence.curves;
    const std::size_t count = curves.size() - evidence.windowBegin;
    if (comparison.verdict != Verdict::Pass || !comparison.band || count == 0 || windowCheckOf(comparison))
        return {};

    const bool isLoss = metric::isLoss(comparison.metric);
    std::size_t apart = 0;
    std::size_t dwarfed = 0;
    for (std::size_t index = evidence.windowBegin; index < curves.size(); ++index) {
        const double value = curves.baseline[index];
        const double plain =
            isLoss ? PlainGap.at(value) : std::max(PlainGap.rel * std::abs(value), evidence.limits[index]);
        apart += std::abs(curves.delta[index]) > plain ? 1 : 0;
        dwarfed += comparison.band->at(value) > std::abs(value) ? 1 : 0;
    }

    const double level = medianMagnitude(Values(curves.baseline).subspan(evidence.windowBegin));
    const double band = comparison.band->at(level);
    if (10 * apart > count && comparison.worst) {
        return Finding{Message("weak-evidence/disagree")
                           .with("apart", apart)
                           .with("count", count)
                           .with("gap", PlainGap.rel)
                           .with("delta", comparison.worst->delta)
                           .with("step", comparison.worst->step),
                       Severity::Warning, comparison.worst->step};
    }
    if (2 * dwarfed > count)
        return Finding{Message("weak-evidence/wide-band")
                           .with("dwarfed", dwarfed)
                           .with("count", count)
                           .with("band", band)
                           .with("level", level),
                       Severity::Warning};
    if (const double unit = evidence.unitAt(level); band > 0 && unit >= 0.999 * band)
        return Finding{Message("weak-evidence/rounding").with("unit", unit).with("band", band), Severity::Warning};
    return {};
}

} // namespace lockstep::diagnosis
