#pragma once

#include "models/scene/Curve.h"

namespace lockstep {

/// The amount that makes a noisy curve readable.
inline constexpr double ReadableSmoothing = 0.4;

/// The distance in steps over which a value's weight falls to 1/e, for an amount from 0 to 1. It is in steps and
/// not in records, so that runs that log at different intervals are smoothed alike.
Step smoothingReach(double amount, StepRange extent, Step interval);

/// Whether the values are many, and jump by so much of their range that their line is a blot.
bool isNoisy(const Column<double>& values);

/// A mean weighted exponentially to both sides, so it doesn't lag. Non-finite values stay as they are, and
/// don't spread.
Curve smoothed(const Curve& curve, Step reach);

/// A round number of steps that cuts the range into about twenty blocks of several records.
Step blockWidth(StepRange range, Step interval);

/// Stairs: the mean of each block's finite values, at its first step and at its last. Blocks count from `origin`.
Curve blockMeans(const Curve& curve, Step origin, Step width);

/// Of the finite values; empty without any.
std::optional<double> meanOf(const Curve& curve, IndexRange range);

} // namespace lockstep
