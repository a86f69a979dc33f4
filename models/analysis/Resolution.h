#pragma once

#include "models/analysis/Checks.h"

// Whether the tolerance suits the size of the values and the digits that the logs print.
namespace lockstep {

/// Whether nobody chose this check's tolerance.
bool isDefault(const Rule& rule, const Check& written);

/// The default's floor is for a loss that falls to nearly zero. It narrows for one that is small throughout.
Tolerance withFloorFor(Tolerance tolerance, const Series& baseline);

/// Whether a broken check could have held, had the logs printed more digits.
bool isWithinRounding(const CheckResult& result, const MetricPair& pair, const NoiseFloor* noise);

/// The last printed digit's unit, if it is so much wider than the tolerance that a check could hardly break.
std::optional<double> unitThatHides(const CheckResult& result, const MetricPair& pair);

} // namespace lockstep
