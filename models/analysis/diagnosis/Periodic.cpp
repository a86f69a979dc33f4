#include "models/analysis/diagnosis/Detectors.h"

#include <algorithm>
#include <utility>

namespace lockstep::diagnosis {
namespace {

/// How far a point lies beyond both of its neighbours, upwards for a sign of 1.
double prominence(Values values, std::size_t index, double sign)
{
    const double before = sign * (values[index] - values[index - 1]);
    return index + 1 < values.size() ? std::min(before, sign * (values[index] - values[index + 1])) : before;
}

/// The points at which the delta leaps to one side and straight back, as far as it ever does.
std::vector<std::size_t> leapsOf(const Evidence& evidence, double sign)
{
    const Curves& curves = evidence.curves;
    std::vector<std::pair<std::size_t, double>> found;
    double highest = 0;
    for (std::size_t index = 1; index < curves.size(); ++index) {
        const double height = prominence(curves.delta, index, sign);
        const double level = std::abs(curves.baseline[index - 1]);
        if (height > evidence.limits[index] && height > 0.04 * level && level > 0) {
            found.emplace_back(index, height / level);
            highest = std::max(highest, height / level);
        }
    }
    std::vector<std::size_t> leaps;
    for (const auto& [index, share] : found) {
        if (share > highest / 3)
            leaps.push_back(index);
    }
    return leaps;
}

/// Whether they come at even distances, all through the run.
bool areRegular(const std::vector<std::size_t>& leaps, std::size_t count)
{
    if (leaps.size() < 2)
        return false;
    const std::size_t period = leaps[1] - leaps[0];
    // A period need not be a whole number of records.
    const std::size_t slack = period >= 8 ? 1 : 0;
    const auto isUneven = [&](std::size_t a, std::size_t b) {
        return b - a > period + slack || b - a + slack < period;
    };
    // Any two points are evenly spaced, unless the first must be a whole period from the start too.
    const bool beginsInTime = leaps.size() > 2 ? leaps[0] <= period + slack : period >= 3 && !isUneven(0, leaps[0] + 1);
    return beginsInTime && count - leaps.back() <= period + slack
           && std::ranges::adjacent_find(leaps, isUneven) == leaps.end();
}

/// The peaks of mere noise may be evenly spaced too, the more easily the fewer they are.
bool standOut(Values delta, const std::vector<std::size_t>& leaps, double sign)
{
    std::vector<double> changes;
    double previous = delta[0];
    for (std::size_t index = 1; index < delta.size(); ++index) {
        if (!std::ranges::binary_search(leaps, index))
            changes.push_back(std::abs(delta[index] - std::exchange(previous, delta[index])));
    }
    const double least = (leaps.size() > 4 ? 2 : 6) * mean(changes);
    const auto high = std::ranges::count_if(leaps, [&](std::size_t at) { return prominence(delta, at, sign) > least; });
    return 4 * high >= 3 * std::ssize(leaps);
}

} // namespace

std::optional<Finding> findPeriodic(const Evidence& evidence)
{
    const Curves& curves = evidence.curves;
    for (const double sign : {-1.0, 1.0}) {
        const std::vector<std::size_t> leaps = leapsOf(evidence, sign);
        if (!areRegular(leaps, curves.size()) || !standOut(curves.delta, leaps, sign))
            continue;
        double inCandidate = 0;
        double inBaseline = 0;
        for (const std::size_t index : leaps) {
            inCandidate += sign * (curves.candidate[index] - curves.candidate[index - 1]);
            inBaseline -= sign * (curves.baseline[index] - curves.baseline[index - 1]);
        }
        const bool isCandidate = inCandidate >= inBaseline;
        const bool isDip = isCandidate == (sign < 0);
        // What rises at every other step also dips there. Two spikes may be evenly placed by chance.
        if (!isDip && (leaps[1] - leaps[0] == 2 || leaps.size() == 2))
            continue;
        const Step first = curves.steps[leaps.front()];
        const Step period = (curves.steps[leaps.back()] - first) / static_cast<double>(leaps.size() - 1);
        return evidence.causeAt((isDip ? Message("periodic/dip") : Message("periodic/rise"))
                                    .with("run", (isCandidate ? evidence.candidate : evidence.baseline).name)
                                    .with("period", period >= 2 ? std::round(period) : period),
                                first, period);
    }
    return {};
}

} // namespace lockstep::diagnosis
