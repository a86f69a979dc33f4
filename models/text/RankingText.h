#pragma once

#include "models/analysis/metrics/Ranking.h"

#include <QString>

namespace lockstep {

/// How many metrics part, and which first, in a sentence.
QString rankingText(const MetricRanking& ranking);

/// "parts at step 50, by 180%", or "gap 0.3%"
QString partingText(const RankedMetric& ranked);

} // namespace lockstep
