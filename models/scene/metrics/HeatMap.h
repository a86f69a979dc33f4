#pragma once

#include "models/analysis/metrics/Ranking.h"

#include <QString>

namespace lockstep {

/// A family's gaps, by layer and step. The ranking must outlive it.
struct HeatMap {
    /// The ends of its colours' log scale.
    static constexpr double LeastGap = 0.001;
    static constexpr double MostGap = 1;

    /// One member, or where there are more than pixels could show, the largest gaps of a few neighbours.
    struct Row {
        const RankedMetric* metric = nullptr; ///< the highest in rank
        QString label; ///< its name without what the family shares
        std::vector<float> gaps;
    };

    QString title;
    StepBins bins;
    std::vector<Row> rows; ///< from the first layer to the last
    std::optional<std::size_t> firstToPart; ///< a row
};

HeatMap heatMapOf(const MetricRanking& ranking, const MetricFamily& family);

/// The rows to label where there is room for so many: even ones, with the first to part among them.
std::vector<std::size_t> labelledRows(const HeatMap& map, std::size_t most);

} // namespace lockstep
