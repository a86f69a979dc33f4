#pragma once

#include "models/run/Run.h"

namespace lockstep {

/// The N of a counter `i/N` that starts again with each epoch is kept among the run's arguments.
inline constexpr auto StepsPerEpochName = "steps_per_epoch";
inline constexpr auto StepsPerEpochKey = "arg.steps_per_epoch";

/// Whether an epoch has another number of steps in each, beyond a dropped batch or what their replicas explain.
bool haveUnlikeEpochs(const Run& a, const Run& b);

/// Whether one run's axis is of epochs and the other's is not, so that equal numbers are other places in training.
bool countOtherwise(const Run& a, const Run& b);

/// A run that is counted in epochs, with the steps of one that has both and logs at the same epochs. Else empty.
std::optional<Run> inStepsOf(const Run& run, const Run& guide);

} // namespace lockstep
