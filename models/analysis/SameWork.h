#pragma once

#include "models/run/Run.h"

#include <optional>

namespace lockstep {

/// One model on one task starts within this of its other runs.
inline constexpr double SameStart = 0.03;

/// Whether the layers, widths, heads and experts that both state are equal. Empty if they share none of them.
std::optional<bool> hasSameShape(const Config& a, const Config& b);

/// How far apart the losses are where both have begun, as a share of the larger. Empty if either has none there.
std::optional<double> gapAtStart(const Run& a, const Run& b);

/// Whether anything shows that both train the same model. An equal seed or batch size does not.
bool showsSameModel(const Run& a, const Run& b);

} // namespace lockstep
