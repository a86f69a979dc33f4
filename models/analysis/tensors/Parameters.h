#pragma once

#include "models/analysis/tensors/TensorComparison.h"

#include <optional>

namespace lockstep {

/// Even in single precision, an operation on another chip is off by some places.
inline constexpr double LeastTensorNoise = 32 * 0x1p-23;

/// How far apart the two sides' parameters are at the start of a step.
struct ParameterDrift {
    /// The first that differs, if most do or one has another shape. A few that differ are each a fault of their own.
    std::optional<TensorFault> general;
    double noise = 0; ///< of a typical weight matrix
};

ParameterDrift driftOf(const PartComparison& part);

/// Whether the optimizer moved nearly all parameters further, or less far, between two steps than the baseline's did.
std::optional<TensorFault> updateFault(const PartComparison& before, const PartComparison& after);

} // namespace lockstep
