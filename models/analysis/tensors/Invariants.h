#pragma once

#include "models/analysis/tensors/EntryPairing.h"

#include <map>
#include <optional>
#include <string_view>

namespace lockstep {

/// Some statistics are fixed by an operation's formula, whatever noise comes in. They show faults that are smaller
/// than the noise.
class Invariants {
public:
    explicit Invariants(const PartComparison& part);

    /// The measure by which the candidate's output breaks one, and how far.
    std::optional<std::pair<TensorMeasure, TensorGap>> brokenBy(const EntryPair& entry, const TensorPair& output) const;

private:
    /// The operations whose gradients sum to zero, as a norm layer's do, each with the largest sum that was seen.
    std::map<std::string_view, double> m_centred;
};

} // namespace lockstep
