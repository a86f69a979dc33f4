#include "app/cli/MetricsJson.h"

#include "models/analysis/metrics/Ranking.h"

#include <ranges>

namespace lockstep {

Json rankingJson(const Comparison& comparison)
{
    constexpr std::size_t MostRanked = 20;
    if (!comparison.ranking)
        return {};
    const std::vector<RankedMetric>& metrics = comparison.ranking->metrics;
    Json json{{"count", metrics.size()}, {"parted", partedCount(*comparison.ranking)}, {"ranking", Json::array()}};
    for (const RankedMetric& ranked : std::views::take(metrics, MostRanked)) {
        json["ranking"].push_back({{"name", ranked.name},
                                   {"parts_at", numberJson(ranked.partsAt)},
                                   {"gap", numberJson(ranked.gap)},
                                   {"strength", numberJson(ranked.strength)}});
    }
    return json;
}

Json windowsJson(const std::vector<WindowMeans>& windows)
{
    Json list = Json::array();
    for (const WindowMeans& window : windows) {
        list.push_back({{"first", numberJson(window.steps.first)},
                        {"last", numberJson(window.steps.last)},
                        {"baseline", numberJson(window.baseline)},
                        {"candidate", numberJson(window.candidate)},
                        {"limit", numberJson(window.limit)},
                        {"broken", window.isBroken}});
    }
    return list;
}

} // namespace lockstep
