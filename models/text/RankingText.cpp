#include "models/text/RankingText.h"

#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Tr.h"

namespace lockstep {

QString rankingText(const MetricRanking& ranking)
{
    const std::size_t parted = partedCount(ranking);
    const QString count = countText(ranking.metrics.size());
    if (parted == 0)
        return Tr::tr("None of %1 metrics stands out from the rest. The widest gaps for their noise come first.")
            .arg(count);
    const RankedMetric& first = ranking.metrics.front();
    return Tr::tr("Metrics that part: %1 of %2. The first is %3, at step %4.")
        .arg(countText(parted), count, printable(first.name), stepText(*first.partsAt));
}

QString partingText(const RankedMetric& ranked)
{
    const bool hasGap = std::isfinite(ranked.gap) && ranked.gap > 0;
    const QString gap = percentText(ranked.gap, 2);
    if (!ranked.partsAt)
        return hasGap ? Tr::tr("gap up to %1").arg(gap) : ranked.strength == 0 ? Tr::tr("no difference") : QString();
    const QString step = stepText(*ranked.partsAt);
    return hasGap ? Tr::tr("parts at step %1, by %2").arg(step, gap) : Tr::tr("parts at step %1").arg(step);
}

} // namespace lockstep
