#pragma once

#include "models/analysis/Checks.h"

// Whether the tolerance suits the size of the values and the digits that the logs print.
namespace lockstep {

/// Whether nobody chose this check's tolerance.
bool isDefault(const Rule& rule, const Check& written);

/// The default's floor is for a loss that falls to nearly zero. It narrows for one that is small throughout.
Tolerance withFloorFor(Tolerance tolerance, const Series& baseline);

/// For a loss that is under the default's floor at nine steps of ten, though not throughout: the candidate's usual
/// multiple of the baseline there, if the floor alone lets so wide a gap pass.
std::optional<double> ratioThatFloorHides(const CheckResult& result, const MetricPair& pair);

/// Whether the loss is noise about zero, as a policy's is, and held only because the floor is wider than that noise.
bool floorHidesNoise(const CheckResult& result, const MetricPair& pair);

/// Whether a broken check could have held, had the logs printed more digits.
bool isWithinRounding(const CheckResult& result, const MetricPair& pair, const NoiseFloor* noise);

/// The last printed digit's unit, if it is so much wider than the tolerance that a check could hardly break.
std::optional<double> unitThatHides(const CheckResult& result, const MetricPair& pair);

} // namespace lockstep
