#pragma once

#include "models/analysis/Comparison.h"

#include <QStringList>

namespace lockstep {

/// A count, a rate or a limit: 1,000 or 1.5 or "unlimited". Empty when unknown.
QString workloadText(std::optional<double> value);
/// "3,493.3 output tokens/s", "TTFT mean 245.6 ms", and so on.
QStringList servingSpeedParts(const Serving& serving);
/// "1,000 requests completed", "concurrency 64", and so on.
QStringList servingWorkloadParts(const Serving& serving);
/// "0.744× the output throughput, 1.52× the mean TTFT, 1.31× the mean TPOT"
QString servingChangeText(const Serving& baseline, const Serving& candidate);
/// What the columns mean.
QStringList servingFootnotes();

} // namespace lockstep
