#include "models/analysis/tensors/Parameters.h"

#include "models/analysis/tensors/EntryPairing.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace lockstep {

namespace {

struct PlacedParameter : TensorPair {
    std::size_t entry = 0;
};

/// Each once, however often its module is called, in the order of their entries.
std::vector<PlacedParameter> parametersOf(const PartComparison& part)
{
    std::vector<PlacedParameter> parameters;
    for (std::size_t i = 0; i < part.entries.size(); ++i) {
        if (EntryName(part.entries[i].baseline->name).call != "0")
            continue;
        for (const TensorPair& pair : tensorPairs(part.entries[i], TensorStats::Role::Parameter))
            parameters.push_back({pair, i});
    }
    return parameters;
}

} // namespace

ParameterDrift driftOf(const PartComparison& part)
{
    ParameterDrift drift;
    std::vector<double> noises;
    std::size_t telling = 0;
    std::size_t differing = 0;
    for (const PlacedParameter& parameter : parametersOf(part)) {
        TensorFault fault{TensorFault::Kind::OtherWeights, parameter.entry, parameter.entry, parameter.baseline,
                          parameter.candidate};
        if (parameter.hasOtherShapes())
            return {fault, 1};
        // Ones and zeros are the same under any seed.
        const auto error = TensorError::between(*parameter.baseline, *parameter.candidate);
        if (!error || parameter.baseline->max == parameter.baseline->min)
            continue;
        ++telling;
        if (parameter.baseline->shape.size() > 1)
            noises.push_back(std::min(1.0, std::ranges::max(error->noise())));
        const double floor = std::max(LeastTensorNoise, parameter.epsilon());
        // The same weights differ by their rounding to another type at most.
        const double allowed = parameter.baseline->dtype == parameter.candidate->dtype ? LeastTensorNoise : floor;
        if (const auto [excess, measure] = error->worst({}, allowed); excess > 1 && differing++ == 0) {
            fault.measure = measure;
            fault.gap = error->gap(measure, {}, allowed);
            drift.general = fault;
        }
    }
    if (2 * differing <= telling)
        drift.general.reset();
    std::ranges::sort(noises);
    drift.noise = noises.empty() ? 0 : noises[noises.size() * 3 / 4];
    return drift;
}

std::optional<TensorFault> updateFault(const PartComparison& before, const PartComparison& after)
{
    constexpr std::size_t FewestTelling = 6;
    constexpr double LeastRatio = 1.25;
    const auto keyOf = [](const PartComparison& part, const PlacedParameter& parameter) {
        return part.entries[parameter.entry].baseline->name + parameter.baseline->slot;
    };
    std::map<std::string, TensorPair> earlier;
    for (const PlacedParameter& parameter : parametersOf(before))
        earlier[keyOf(before, parameter)] = parameter;

    std::vector<std::pair<double, PlacedParameter>> ratios;
    for (const PlacedParameter& now : parametersOf(after)) {
        const auto then = earlier.find(keyOf(after, now));
        if (then == earlier.end() || !now.baseline->norm || !now.candidate->norm)
            continue;
        const double own = std::abs(*now.baseline->norm - then->second.baseline->norm.value_or(NAN));
        const double other = std::abs(*now.candidate->norm - then->second.candidate->norm.value_or(NAN));
        const double rounding = now.epsilon() * *now.baseline->norm;
        if (own > 16 * rounding && std::isfinite(other / own))
            ratios.emplace_back(other / own, now);
    }
    if (ratios.size() < FewestTelling)
        return {};
    std::ranges::stable_sort(ratios, {}, [](const auto& each) { return each.first; });
    const std::size_t few = ratios.size() / 5;
    if (ratios[few].first < LeastRatio && ratios[ratios.size() - 1 - few].first > 1 / LeastRatio)
        return {};
    const auto& [ratio, typical] = ratios[ratios.size() / 2];
    return TensorFault{TensorFault::Kind::Update, typical.entry, 0,         typical.baseline,
                       typical.candidate,         ByNorm,        {ratio, 1}};
}

} // namespace lockstep
