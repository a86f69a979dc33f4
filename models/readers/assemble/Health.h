#pragma once

#include "models/run/Run.h"

namespace lockstep {

/// The epochs that the settings ask for, unless a number of steps or early stopping may end the run sooner.
std::optional<double> plannedEpochs(const Config& config);

/// Whether the run ends before its plan, and not on purpose.
bool isIncomplete(const Run& run);

/// Takes back the findings that lapse for this reason.
void dropFindings(Run& run, Lapses reason);

/// Settles what only the whole run shows: which losses it has, and how far it meant to go.
/// Adds `no-steps`, `no-loss` and `incomplete` where they apply, in place of any that it added before.
void checkHealth(Run& run);

/// Once the run has all its files and settings: holds how far it has come against its plan, and checks its health.
void settlePlan(Run& run);

} // namespace lockstep
