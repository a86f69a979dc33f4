#pragma once

#include "models/analysis/Comparison.h"

// What is shown of the compared metric: its band, its outliers and its deltas.
namespace lockstep {

/// The check whose tolerance is drawn as the band: one on every step, if the rule has one. Null if there is none.
const Check* bandCheckOf(const Comparison& comparison);

/// The point or the window that lies furthest out for its limit; without such limits, the largest delta.
std::optional<DeltaAt> worstPointOf(const Comparison& comparison);

/// That check's result if it is on means over windows, whose points are outliers all together or not at all. Else null.
const CheckResult* windowCheckOf(const Comparison& comparison);

/// Fills in the band and the outliers, once the checks are carried out.
void findOutliers(Comparison& comparison);
/// Fills in the largest and the mean deltas of the window. `same` has them already, or is null.
void measureDeltas(Comparison& comparison, const Comparison* same);

} // namespace lockstep
