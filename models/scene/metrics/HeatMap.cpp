#include "models/scene/metrics/HeatMap.h"

#include "models/text/MessageText.h"
#include "models/text/Tr.h"

namespace lockstep {
namespace {

/// What the pattern's star stands for.
std::string layerIn(const std::string& name, const std::string& pattern)
{
    return name.substr(pattern.find('*'), name.size() + 1 - pattern.size());
}

} // namespace

HeatMap heatMapOf(const MetricRanking& ranking, const MetricFamily& family)
{
    constexpr std::size_t MostRows = 128;
    HeatMap map{.title = Tr::tr("%1: gap to the baseline").arg(printable(family.pattern)), .bins = ranking.bins};
    const std::size_t inRow = (family.members.size() + MostRows - 1) / MostRows;
    const RankedMetric& highest = ranking.metrics[std::ranges::min(family.members)];
    for (std::size_t begin = 0; begin < family.members.size(); begin += inRow) {
        const auto members = std::span(family.members).subspan(begin, std::min(inRow, family.members.size() - begin));
        const RankedMetric& metric = ranking.metrics[std::ranges::min(members)];
        if (&metric == &highest && metric.partsAt)
            map.firstToPart = map.rows.size();
        HeatMap::Row& row =
            map.rows.emplace_back(&metric, printable(layerIn(metric.name, family.pattern)), metric.gaps);
        for (const std::size_t member : members) {
            std::ranges::transform(row.gaps, ranking.metrics[member].gaps, row.gaps.begin(),
                                   [](float a, float b) { return std::fmax(a, b); });
        }
        // A family that is logged less often than the loss would be stripes.
        for (std::size_t bin = 1; bin < row.gaps.size(); ++bin)
            row.gaps[bin] = std::isnan(row.gaps[bin]) ? row.gaps[bin - 1] : row.gaps[bin];
    }
    return map;
}

std::vector<std::size_t> labelledRows(const HeatMap& map, std::size_t most)
{
    const std::size_t stride = 1 + (map.rows.size() - 1) / std::max<std::size_t>(most, 1);
    std::vector<std::size_t> rows;
    for (std::size_t row = map.firstToPart.value_or(0) % stride; row < map.rows.size(); row += stride)
        rows.push_back(row);
    return rows;
}

} // namespace lockstep
