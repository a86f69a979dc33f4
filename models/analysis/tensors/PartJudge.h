#pragma once

#include "models/analysis/tensors/TensorComparison.h"

namespace lockstep {

/// What is known of a step and a rank before its entries are looked at.
struct PartStart {
    /// How far apart earlier updates have left the parameters. 0 where they must still be the same.
    double drift = 0;
    /// The noise of the rank before, if there is one. In a pipeline it comes in with the first input.
    std::optional<double> upstream;
};

/// Measures each entry against the rounding that came into it, and finds the first that it doesn't explain. Returns
/// the noise of the forward pass.
double judgePart(PartComparison& part, const PartStart& start);

/// The first tensor whose checksums differ.
std::optional<TensorFault> firstBitwiseDifference(const PartComparison& part);

} // namespace lockstep
