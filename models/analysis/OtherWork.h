#pragma once

#include "models/analysis/Comparability.h"
#include "models/run/Run.h"

namespace lockstep {

// Signs of other work beyond the common settings.

/// Whether an argument that both state differently is, by its name, a size of the model or says what is trained.
bool changesModel(const SettingDifference& difference, const Config& baseline, const Config& candidate);

/// Tokens, samples or FLOPs of which one run goes through far more in a step, by a counter or by a rate and the time.
/// Of profiles, their kernels.
std::optional<SettingDifference> countedDifference(const Run& baseline, const Run& candidate);

} // namespace lockstep
