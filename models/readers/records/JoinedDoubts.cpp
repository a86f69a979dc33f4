#include "models/readers/records/JoinedDoubts.h"

#include <algorithm>

namespace lockstep {
namespace {

void continueSeries(Series& whole, const Series& part, std::uint32_t sourceOffset)
{
    const std::size_t kept = whole.steps.lowerBound(part.steps.front());
    whole.steps.truncate(kept);
    whole.values.truncate(kept);
    whole.positions.truncate(kept);
    for (std::size_t i = 0; i < part.size(); ++i) {
        Position position = part.positions[i];
        position.source += sourceOffset;
        whole.append(part.steps[i], part.values[i], position);
    }
}

} // namespace

bool isSameQuestion(const Doubt& one, const Doubt& other)
{
    const auto isSameField = [](const auto& a, const auto& b) {
        return std::holds_alternative<double>(a.second) || a == b;
    };
    return one.about == other.about && one.message.id() == other.message.id()
           && std::ranges::equal(one.message.arguments(), other.message.arguments(), isSameField);
}

void joinOtherReading(Doubt& doubt, std::span<const JoinedPart> parts)
{
    Metrics metrics;
    std::map<MemoryKind, double> peaks;
    for (const auto& [name, series] : doubt.otherMetrics)
        metrics[name] = {series.sourceKey, series.averaging};
    for (const auto& [run, sourceOffset] : parts) {
        const auto own =
            std::ranges::find_if(run->doubts, [&](const Doubt& other) { return isSameQuestion(doubt, other); });
        const bool hasDoubt = own != run->doubts.end();
        for (auto& [name, whole] : metrics) {
            const Series* part =
                hasDoubt && own->otherMetrics.contains(name) ? &own->otherMetrics.at(name) : run->series(name);
            if (part && !part->empty())
                continueSeries(whole, *part, sourceOffset);
        }
        for (const auto& [kind, mib] : hasDoubt ? own->otherPeakMemoryMib : run->peakMemoryMib)
            peaks[kind] = std::max(peaks[kind], mib);
    }
    doubt.otherMetrics = std::move(metrics);
    if (!doubt.otherPeakMemoryMib.empty())
        doubt.otherPeakMemoryMib = std::move(peaks);
}

} // namespace lockstep
