#pragma once

#include "models/analysis/Comparison.h"

// Every metric that two runs share, by when and how far it parts.
namespace lockstep {

struct Shortcuts;

/// Equal stretches of the steps, on which all metrics are summed up alike.
struct StepBins {
    StepRange centres; ///< of the first and of the last
    std::size_t count = 0;

    Step width() const { return count > 1 ? (centres.last - centres.first) / static_cast<Step>(count - 1) : 1; }
    Step centre(std::size_t bin) const { return centres.first + static_cast<Step>(bin) * width(); }
    std::size_t binOf(Step step) const
    {
        return static_cast<std::size_t>(
            std::clamp((step - centres.first) / width() + 0.5, 0.0, static_cast<double>(count - 1)));
    }
};

struct RankedMetric {
    std::string name;
    std::optional<Step> partsAt; ///< empty unless it parts by more than chance explains, among so many
    double gap = 0; ///< mean |delta| over the baseline's size: from where it parts, or else where that is largest
    double strength = 0; ///< that gap, in units of the metric's noise
    /// In each bin, the mean |delta| as a share of the two runs' mean, so at most 2. NaN where it has no point.
    std::vector<float> gaps;
};

/// One quantity that is logged for each layer, such as `grad_norm/*`.
struct MetricFamily {
    std::string pattern;
    std::vector<std::size_t> members; ///< indices into the ranking, in the order of the layers
};

struct MetricRanking {
    StepBins bins;
    std::vector<RankedMetric> metrics; ///< those that part, the earliest first; then the rest, the strongest first
    std::vector<MetricFamily> families; ///< in the order of their highest members
};

/// Leaves out timings, memory, counters and clocks. Its time is linear in the number of values.
MetricRanking rankMetrics(const Run& baseline, const Run& candidate, const Window& window = {});

/// The same, or the earlier comparison's if that still holds.
std::shared_ptr<const MetricRanking> rankingOf(const Run& baseline, const Run& candidate, const CompareOptions& options,
                                               const Shortcuts& shortcuts);

std::size_t partedCount(const MetricRanking& ranking);

/// Fills in `partedMetrics` from the comparison's ranking, and tells of the first of them.
std::optional<Finding> notePartedMetrics(Comparison& comparison);

/// The same where the loss holds the default rule and that first one is a layer's, since no pass may stand beside it.
std::optional<Finding> hiddenLayerFault(const Run& baseline, const Run& candidate, const CompareOptions& options,
                                        const Shortcuts& shortcuts, Comparison& comparison);

} // namespace lockstep
