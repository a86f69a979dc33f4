#include "models/analysis/diagnosis/Detectors.h"
#include "models/analysis/diagnosis/Suspects.h"

#include <algorithm>

namespace lockstep::diagnosis {
namespace {

/// The setting that was chosen, if the runs differ only in how a batch is cut into micro-batches.
std::optional<std::string> onlySplitSetting(const Evidence& evidence)
{
    if (!evidence.differsIn(setting::Ga) && !evidence.differsIn(setting::MicroBatch))
        return {};
    const std::vector<Suspect> suspects =
        suspectsOf(evidence.baseline, evidence.candidate, evidence.comparison.differences, effect::Any);
    const auto isSplit = [](const Suspect& suspect) { return suspect.kind == Suspect::Kind::Split || suspect.isAlias; };
    return !suspects.empty() && std::ranges::all_of(suspects, isSplit) ? std::optional(suspects.front().key)
                                                                       : std::nullopt;
}

} // namespace

std::optional<Finding> findAccumulationGap(const Evidence& evidence)
{
    constexpr std::size_t LeastRecords = 10;
    const Curves& curves = evidence.curves;
    const auto key = curves.size() >= LeastRecords ? onlySplitSetting(evidence) : std::nullopt;
    if (!key)
        return {};
    std::vector<double> gaps(curves.size());
    for (std::size_t index = 0; index < gaps.size(); ++index)
        gaps[index] = std::clamp(relativeDelta(curves.baseline[index], curves.candidate[index]), -1.0, 1.0);
    const double typical = median(gaps);
    const auto onItsSide = std::ranges::count_if(gaps, [&](double gap) { return gap * typical > 0; });
    if (std::abs(typical) < std::max(0.005, 4 * errorOfMedian(gaps)) || std::abs(typical) > 0.3
        || 3 * onItsSide < 2 * std::ssize(gaps))
        return {};
    // Rounding, or a fault in reducing gradients, takes steps to grow into a gap. Other weights on the tokens show at
    // once.
    const bool mayGrow = !evidence.comparison.outliers.empty() && !evidence.differsIn(setting::Dp);
    if (!mayGrow && median(slice(gaps, 0, LeastRecords)) / typical < 0.5)
        return {};
    return evidence.cause(Message("accumulation").with("key", *key).with("relative", typical), curves.steps.front(),
                          typical);
}

Finding blameAccumulation(const Evidence& evidence, Finding apartFromStart)
{
    if (const auto key = onlySplitSetting(evidence))
        apartFromStart.message = Message("accumulation/first").with("key", *key);
    return apartFromStart;
}

} // namespace lockstep::diagnosis
