#include "models/readers/inference/Siblings.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace lockstep {
namespace {

/// This many settle a question as well as a thousand.
constexpr std::size_t MostVoters = 32;

const char* metricOf(const Doubt& doubt)
{
    return doubt.about == Doubt::About::Speed    ? metric::StepTimeMs
           : doubt.about == Doubt::About::Memory ? metric::MemoryMib
                                                 : metric::Loss;
}

Step strideOf(const Series& series)
{
    const std::size_t middle = series.size() / 2;
    return middle == 0 ? 0 : series.steps[middle] - series.steps[middle - 1];
}

/// Whether the sibling's series was read as `one` was, and not as `other`. How alike the values are says nothing
/// of that, since it is what is to be judged, except where the two differ by a unit.
bool isReadAs(const Series& sibling, const Series& one, const Series& other)
{
    if (one.sourceKey != other.sourceKey)
        return sibling.sourceKey == one.sourceKey;
    if (sibling.sourceKey != one.sourceKey || strideOf(sibling) != strideOf(one) || sibling.averaging != one.averaging)
        return false;
    if (strideOf(one) != strideOf(other) || one.averaging != other.averaging)
        return true;
    const auto isOfOneUnit = [&](const Series& series) {
        return std::abs(std::log10(series.values[series.size() / 2] / sibling.values[sibling.size() / 2])) < 1;
    };
    return isOfOneUnit(one) && !isOfOneUnit(other);
}

/// The first sibling that has the other reading, if that gets more votes. One that has no doubt outweighs all that
/// have, and the first in the folder breaks a tie.
const Run* leaderFor(const Run& run, const Doubt& doubt, std::span<Run* const> siblings)
{
    const Series* own = run.series(metricOf(doubt));
    const auto other = doubt.otherMetrics.find(metricOf(doubt));
    if (!own || other == doubt.otherMetrics.end() || other->second.empty()
        || (doubt.about != Doubt::About::Speed && !run.ranks.empty()))
        return nullptr;
    const Run* leader = nullptr;
    double votes = -1;
    bool isFirstVote = true;
    for (const Run* sibling : siblings.first(std::min(siblings.size(), MostVoters))) {
        const Series* series = sibling->series(metricOf(doubt));
        const bool isFor = series && sibling != &run && isReadAs(*series, other->second, *own);
        if (!isFor && sibling != &run && (!series || !isReadAs(*series, *own, other->second)))
            continue;
        const bool isSure = std::ranges::count(sibling->doubts, doubt.about, &Doubt::about) == 0;
        const double vote = (sibling == &run ? 0
                             : isSure        ? MostVoters
                                             : 1)
                            + (std::exchange(isFirstVote, false) ? 0.5 : 0);
        votes += isFor ? vote : -vote;
        leader = isFor && !leader ? sibling : leader;
    }
    return votes > 0 ? leader : nullptr;
}

/// Afterwards the doubt holds what the run had.
void exchangeReadings(Run& run, Doubt& doubt)
{
    for (auto& [name, series] : doubt.otherMetrics) {
        std::swap(run.metrics[name], series);
        if (!run.series(name))
            run.metrics.erase(name);
    }
    if (!doubt.otherPeakMemoryMib.empty())
        std::swap(run.peakMemoryMib, doubt.otherPeakMemoryMib);
}

void followSiblings(Run& run, std::span<Run* const> siblings)
{
    for (Doubt& doubt : run.doubts) {
        const Run* leader = leaderFor(run, doubt, siblings);
        if (!leader)
            continue;
        exchangeReadings(run, doubt);
        const auto shared = std::ranges::find(leader->doubts, doubt.about, &Doubt::about);
        const Message message = shared != leader->doubts.end()
                                    ? shared->message
                                    : Message("guess/as-siblings").with("name", run.series(metricOf(doubt))->sourceKey);
        for (Finding& finding : run.findings)
            finding.message = finding.message == doubt.message ? message : finding.message;
        doubt.message = message;
    }
}

} // namespace

void readAlike(std::span<Run* const> runs)
{
    std::map<std::string, std::vector<Run*>> byFormat;
    for (Run* run : runs)
        byFormat[run->format].push_back(run);
    for (Run* run : runs)
        followSiblings(*run, byFormat[run->format]);
}

} // namespace lockstep
