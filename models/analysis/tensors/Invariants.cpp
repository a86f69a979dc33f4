#include "models/analysis/tensors/Invariants.h"

#include "models/analysis/tensors/Operations.h"

#include <algorithm>
#include <cmath>

namespace lockstep {

namespace {

/// The sum of the elements over their norm. It is about 1 where they have nothing to do with each other.
std::optional<double> relativeSumOf(const TensorStats& tensor)
{
    if (!tensor.mean || !tensor.norm || *tensor.norm <= 0 || tensor.count() < FewTensorElements
        || tensor.shape.size() < 2)
        return {};
    const double sum = std::abs(*tensor.mean) * tensor.count() / *tensor.norm;
    return std::isfinite(sum) ? std::optional(sum) : std::nullopt;
}

bool isNonNegative(const TensorStats& tensor)
{
    return tensor.min >= 0;
}

} // namespace

Invariants::Invariants(const PartComparison& part)
{
    constexpr std::size_t FewestCalls = 4;
    constexpr double NearZero = 0.02;
    std::map<std::string_view, double> largest;
    std::map<std::string_view, std::size_t> calls;
    for (const EntryPair& entry : part.entries) {
        // A container's class says nothing of what it computes.
        if (entry.parent)
            largest[EntryName(part.entries[*entry.parent].baseline->name).operation] = NearZero;
        const TensorStats* gradient =
            entry.pass == EntryName::Pass::Backward ? entry.baseline->find("output.0") : nullptr;
        if (const auto sum = gradient ? relativeSumOf(*gradient) : std::nullopt) {
            const std::string_view operation = EntryName(entry.baseline->name).operation;
            largest[operation] = std::max({largest[operation], *sum, epsilonOf(*gradient)});
            ++calls[operation];
        }
    }
    for (const auto& [operation, sum] : largest) {
        if (calls[operation] >= FewestCalls && sum < NearZero)
            m_centred[operation] = sum;
    }
}

std::optional<std::pair<TensorMeasure, TensorGap>> Invariants::brokenBy(const EntryPair& entry,
                                                                        const TensorPair& output) const
{
    const TensorStats& own = *output.baseline;
    const TensorStats& other = *output.candidate;
    if (own.count() < FewTensorElements)
        return {};
    // A rectifier gives exactly zero for what is negative.
    if (entry.pass == EntryName::Pass::Forward && (own.min == 0 || other.min == 0)
        && isNonNegative(own) != isNonNegative(other)) {
        const auto inputs = Operation(entry).inputs();
        const auto differs = [](const TensorPair& in) {
            return isNonNegative(*in.candidate) != isNonNegative(*in.baseline);
        };
        const TensorGap gap{std::abs(own.min.value_or(0) - other.min.value_or(0)) / magnitudeOf(own), 1e-4};
        if (gap.excess() > 1 && std::ranges::none_of(inputs, differs))
            return std::pair(ByExtremes, gap);
    }
    const auto centred = m_centred.find(EntryName(entry.baseline->name).operation);
    if (entry.pass != EntryName::Pass::Backward || own.slot != "output.0" || centred == m_centred.end())
        return {};
    // Another chip may round the mean that it subtracts, which moves a whole row one way.
    const double allowed = std::max(0.01, 16 * std::max(centred->second, epsilonOf(other)));
    const double root = std::sqrt(own.count());
    const TensorGap gap{relativeSumOf(other).value_or(0) / root, allowed / root};
    return gap.excess() > 1 ? std::optional(std::pair(ByMean, gap)) : std::nullopt;
}

} // namespace lockstep
